#include "kinds/puyo/modes/nazo-play.h"
#include "support/nazo-games.h"

#include <math.h>

#define STACKS "RY..../RY...."

static PgMode *
start(const char *rows, const char *turns)
{
  g_autoptr(PgPuzzle) puzzle = nazo_puzzle_new(rows, turns, (PgPuyoGoal){PG_PUYO_GOAL_CHAIN, 2});

  return puzzle->kind->try_it(puzzle);
}

static void
type(PgMode *mode, const char *keys)
{
  g_auto(GStrv) names = g_strsplit(keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    g_assert_true(pg_mode_key(mode, names[i]));
}

/* As the heading and the sentence read once the board is at rest. */
static void
assert_status(PgMode *mode, const char *heading, const char *sentence)
{
  pg_mode_advance(mode, INFINITY);

  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  g_assert_false(status.moving);
  g_assert_cmpstr(status.heading, ==, heading);
  g_assert_cmpstr(status.sentence, ==, sentence);
}

static void
test_keys(void)
{
  g_autoptr(PgMode) mode = start(STACKS, "#000001 RY #000010 RY");
  g_autoptr(PgPuzzle) expected =
      nazo_puzzle_new(STACKS, "#000001 RY12 #000010 RY1N", (PgPuyoGoal){PG_PUYO_GOAL_CHAIN, 2});
  g_autoptr(PgPuzzle) played = NULL;

  pg_mode_undo(mode);
  assert_status(mode, "Pair 1 of 2", "Column 3: yellow over red.");
  type(mode, "Left Left Left z");
  assert_status(mode, "Pair 1 of 2", "Columns 1 and 2: yellow, red.");
  /* The board is still moving for all but the first of these. */
  type(mode, "x x Left Down Down Down");
  assert_status(mode, "Not solved",
                "The pairs have run out before the goal was met. "
                "The last move set off 1 chain, for 40 points.");
  g_assert_false(pg_nazo_mode_has_new_moves(PG_NAZO_MODE(mode)));

  pg_mode_undo(mode);
  type(mode, "Left Left Down");
  assert_status(mode, "Solved!",
                "The goal is met. The last move set off 2 chains, for 360 points.");
  g_assert_true(pg_nazo_mode_has_new_moves(PG_NAZO_MODE(mode)));
  played = pg_nazo_mode_dup_played(PG_NAZO_MODE(mode), pg_mode_get_puzzle(mode));
  g_assert_true(pg_puzzle_equal(played, expected));

  pg_mode_undo(mode);
  pg_mode_undo(mode);
  assert_status(mode, "Pair 1 of 2", "Columns 1 and 2: red, yellow.");
  g_assert_cmpuint(pg_pair_mode_get_game(PG_PAIR_MODE(mode))->n_played, ==, 1);
}

static void
test_pointer(void)
{
  g_autoptr(PgMode) mode = start(STACKS, "RY RY");
  g_autoptr(PgScene) scene = NULL;
  const PgMover *pieces;

  pg_mode_press(mode, (PgPoint){5, 0}, PG_PRESS_SECONDARY);
  assert_status(mode, "Pair 1 of 2", "Columns 5 and 6: red, yellow.");
  type(mode, "ScrollDown");
  assert_status(mode, "Pair 1 of 2", "Column 6: red over yellow.");

  pg_mode_hover(mode, (PgPoint){1, 4});
  scene = pg_mode_scene(mode);
  pieces = &g_array_index(scene->movers, PgMover, 0);
  g_assert_cmpuint(scene->movers->len, ==, 4);
  g_assert_cmpint(pieces[0].spot.marks, ==, PG_MARK_GHOST);
  g_assert_cmpint(pieces[0].spot.cell, ==, PG_PUYO_RED);
  g_assert_cmpfloat(pieces[0].y, ==, 9);
  g_assert_cmpfloat(pieces[2].y, ==, 0);

  pg_mode_press(mode, (PgPoint){4, 4}, PG_PRESS_PRIMARY);
  assert_status(mode, "Pair 2 of 2", "Column 5: yellow over red.");
}

static void
test_top(void)
{
  g_autoptr(PgMode) mode = start("......", "#009009 #002003 RY RY");

  pg_mode_hover(mode, (PgPoint){5, 0});
  assert_status(mode, "Pair 1 of 2",
                "Column 6: yellow over red. The upper puyo has no room, and will be thrown away.");
  pg_mode_press(mode, (PgPoint){2, 0}, PG_PRESS_PRIMARY);
  type(mode, "x Left Down");
  assert_status(mode, "Game over", "The third column is full, so no pair can come in.");
}

static void
test_following(void)
{
  g_autoptr(PgMode) mode = start(STACKS, "RY12 #000010 RY1N");

  pg_mode_command(mode, PG_COMMAND_PROCEED);
  assert_status(mode, "Pair 2 of 2", "Column 3: yellow over red.");
  pg_mode_restart(mode);
  type(mode, "Down");
  /* The player's own moves are taken back, whether or not the game is over. */
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  assert_status(mode, "Pair 2 of 2", "Column 3: yellow over red.");
  type(mode, "Right Right Right Down");
  assert_status(mode, "Not solved", "The pairs have run out before the goal was met.");
  pg_mode_command(mode, PG_COMMAND_FINISH);
  assert_status(mode, "Solved!",
                "The goal is met. The last move set off 2 chains, for 360 points.");
  g_assert_false(pg_nazo_mode_has_new_moves(PG_NAZO_MODE(mode)));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/nazo-play/keys", test_keys);
  g_test_add_func("/nazo-play/pointer", test_pointer);
  g_test_add_func("/nazo-play/top", test_top);
  g_test_add_func("/nazo-play/following", test_following);
  return g_test_run();
}
