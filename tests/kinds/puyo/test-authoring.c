/* What an author does to a Nazo puzzle: its goal in words, its list of turns, and lifting. */
#include "fields.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/modes/lift-scene.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/lift.h"
#include "kinds/puyo/nazo/turns.h"

#define EMPTY_TOP "....../....../....../....../....../....../....../....../....../"

static void
test_goal_words(void)
{
  static const struct {
    PgPuyoGoal goal;
    const char *sentence;
  } cases[] = {
      {{PG_PUYO_GOAL_NONE}, "There is no goal."},
      {{PG_PUYO_GOAL_CHAIN, 1}, "Make exactly 1 chain."},
      {{PG_PUYO_GOAL_CHAIN, 3, TRUE, .clear = PG_PUYO_TARGET_ANY},
       "Make at least 3 chains. Clear all puyos with it."},
      {{PG_PUYO_GOAL_COLORS, 2}, "Pop exactly 2 colours at once."},
      {{PG_PUYO_GOAL_COUNT, 1, TRUE, PG_PUYO_GARBAGE}, "Pop at least 1 garbage puyo at once."},
      {{PG_PUYO_GOAL_PLACES, 2, FALSE, PG_PUYO_RED}, "Pop exactly 2 groups of red puyos at once."},
      {{PG_PUYO_GOAL_CONNECT, 6, TRUE, PG_PUYO_TARGET_ANY}, "Pop a group of at least 6 puyos."},
      {{PG_PUYO_GOAL_TOTAL_COLORS, 3, TRUE}, "Pop at least 3 colours in all."},
      {{PG_PUYO_GOAL_TOTAL_COUNT, 8, FALSE, PG_PUYO_TARGET_COLORED},
       "Pop exactly 8 coloured puyos in all."},
      {{PG_PUYO_GOAL_CLEAR, .clear = PG_PUYO_BROWN}, "Clear all brown puyos."},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *sentence = pg_puyo_goal_describe(&cases[i].goal);

    g_assert_cmpstr(sentence, ==, cases[i].sentence);
  }
}

/* Takes over `puzzle`. A pair is its pivot's symbol, in lower case if it has no move. */
static void
assert_turns(PgPuzzle *puzzle, const char *expected)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < setup->n_turns; i++) {
    gboolean placed = setup->turns[i].move.direction != PG_PUYO_UNPLACED;

    g_string_append_c(text, (placed ? ".RGB" : ".rgb")[setup->turns[i].pivot]);
  }
  g_assert_cmpstr(text->str, ==, expected);
  pg_puzzle_unref(puzzle);
}

static void
test_turns(void)
{
  static PgPuyoTurn turns[PG_PUYO_MAX_TURNS];
  g_autoptr(PgPuzzle) field = field_new(EMPTY_TOP THREE_CHAIN, PG_PUYO_TSU);
  g_autoptr(PgPuzzle) three = NULL;
  g_autoptr(PgPuzzle) full = NULL;

  for (int i = 0; i < PG_PUYO_MAX_TURNS; i++)
    turns[i] = (PgPuyoTurn){.pivot = i % 3 + 1, .second = PG_PUYO_RED, .move = {PG_PUYO_UP, 1}};
  three = pg_puyo_with_setup(field, &(PgPuyoSetup){PG_PUYO_TSU, .n_turns = 3, turns});
  assert_turns(pg_nazo_splice_turns(three, 3, 0, &turns[0]), "RGBr");
  assert_turns(pg_nazo_splice_turns(three, 1, 1, &turns[0]), "Rrb");
  assert_turns(pg_nazo_splice_turns(three, 1, 1, &turns[1]), "RGB");
  assert_turns(pg_nazo_splice_turns(three, 1, 1, NULL), "Rb");
  assert_turns(pg_nazo_splice_turns(three, 0, 3, NULL), "");
  assert_turns(pg_nazo_move_turn(three, 2, 1), "Rbg");
  assert_turns(pg_nazo_move_turn(three, 0, 2), "gbr");

  full =
      pg_puyo_with_setup(field, &(PgPuyoSetup){PG_PUYO_TSU, .n_turns = PG_PUYO_MAX_TURNS, turns});
  g_assert_null(pg_nazo_splice_turns(full, 0, 0, &turns[0]));
}

/* Whether the pairs can reach the goal, and with `whole`, by making that very field. */
static gboolean
can_solve(const PgPuzzle *puzzle, const PgGrid *whole)
{
  g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)pg_nazo_game_unref);

  g_ptr_array_add(games, pg_nazo_game_new(puzzle));
  while (games->len > 0) {
    g_autoptr(PgNazoGame) game = g_ptr_array_steal_index(games, games->len - 1);
    PgPuyoMove moves[PG_NAZO_MAX_MOVES];

    if (game->verdict == PG_NAZO_SOLVED && (whole == NULL || pg_grid_equal(game->placed, whole)))
      return TRUE;
    for (guint i = pg_nazo_game_list_moves(game, moves); i > 0; i--)
      g_ptr_array_add(games, pg_nazo_game_play(game, moves[i - 1]));
  }
  return FALSE;
}

/* The stored moves solve the puzzle, and the picked cells are in the order of its pairs. */
static void
assert_carries_solution(const PgLift *lift, const PgPuzzle *chain)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(lift->puzzle);
  const PgPoint *cell = &g_array_index(lift->picked, PgPoint, 0);
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(lift->puzzle);

  for (guint i = 0; i < setup->n_turns; i++, cell += 2) {
    g_autoptr(PgNazoGame) before = g_steal_pointer(&game);

    game = pg_nazo_game_play(before, setup->turns[i].move);
    g_assert_nonnull(game);
    g_assert_cmpint(pg_grid_get(chain->grid, cell[0].x, cell[0].y), ==, setup->turns[i].pivot);
    g_assert_cmpint(pg_grid_get(chain->grid, cell[1].x, cell[1].y), ==, setup->turns[i].second);
  }
  g_assert_cmpint(game->verdict, ==, PG_NAZO_SOLVED);
  g_assert_cmpint(pg_grid_equal(game->placed, chain->grid), ==, lift->verdict == PG_LIFT_REBUILDS);
}

/* `picks` has an "x" for each puyo to lift from the bottom four rows of THREE_CHAIN. */
static PgLift *
lift_three_chain(const char *picks, guint max_tries, GCancellable *cancellable)
{
  g_autoptr(PgPuzzle) chain = field_new(EMPTY_TOP THREE_CHAIN, PG_PUYO_TSU);
  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  for (int i = 0; picks[i] != '\0'; i++) {
    PgPoint cell = {i % 7, 9 + i / 7};

    if (picks[i] == 'x')
      g_array_append_val(picked, cell);
  }
  return pg_nazo_lift(chain, picked, max_tries, cancellable);
}

static void
test_lift(void)
{
  static const struct {
    const char *picks;
    guint max_tries;
    PgLiftVerdict verdict;
  } cases[] = {
      {"....../....../x...../x.....", 0, PG_LIFT_REBUILDS},
      {".x..../.x..../x...../x.....", 0, PG_LIFT_REBUILDS},
      {".x..../....../x...../......", 0, PG_LIFT_REBUILDS},
      {"....../....../x...../....x.", 1000, PG_LIFT_SOLVABLE},
      {"....../..x.../x...../......", 1000, PG_LIFT_UNSOLVABLE},
      {"....../..x.../x...../......", 5, PG_LIFT_GAVE_UP},
      {".x..../.x..../....../......", 1000, PG_LIFT_STILL_POPS},
      {"....../....../x..x../x...x.", 0, PG_LIFT_REBUILDS},
  };
  g_autoptr(PgPuzzle) chain = field_new(EMPTY_TOP THREE_CHAIN, PG_PUYO_TSU);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgLift) lift = lift_three_chain(cases[i].picks, cases[i].max_tries, NULL);
    PgPuyoGoal goal = pg_puyo_get_setup(lift->puzzle)->goal;

    g_test_message("%s", cases[i].picks);
    g_assert_cmpint(lift->verdict, ==, cases[i].verdict);
    g_assert_true(goal.kind == PG_PUYO_GOAL_CHAIN && goal.n == 3 && !goal.or_more);
    g_assert_cmpuint(pg_puyo_count_floating(lift->puzzle->grid), ==, 0);
    if (pg_lift_has_solution(lift))
      assert_carries_solution(lift, chain);
    else
      g_assert_cmpint(pg_puyo_get_setup(lift->puzzle)->turns[0].move.direction, ==,
                      PG_PUYO_UNPLACED);
    if (lift->verdict == PG_LIFT_REBUILDS)
      g_assert_true(can_solve(lift->puzzle, chain->grid));
    else if (lift->verdict != PG_LIFT_STILL_POPS)
      g_assert_cmpint(can_solve(lift->puzzle, NULL), ==, lift->verdict == PG_LIFT_SOLVABLE);
  }
}

/* With one pair there is one pairing, so playing it every way checks the verdict. */
static void
test_lift_any_two(void)
{
  g_autoptr(PgPuzzle) chain = field_new(EMPTY_TOP THREE_CHAIN, PG_PUYO_TSU);

  for (gsize a = 0; a < sizeof THREE_CHAIN; a++) {
    for (gsize b = 0; b < a; b++) {
      char picks[] = THREE_CHAIN;
      g_autoptr(PgLift) lift = NULL;

      if (!g_ascii_isupper(picks[a]) || !g_ascii_isupper(picks[b]))
        continue;
      picks[a] = picks[b] = 'x';
      lift = lift_three_chain(picks, PG_NAZO_MAX_MOVES, NULL);
      if (lift->verdict == PG_LIFT_STILL_POPS)
        continue;
      g_assert_cmpint(can_solve(lift->puzzle, chain->grid), ==, lift->verdict == PG_LIFT_REBUILDS);
      g_assert_cmpint(can_solve(lift->puzzle, NULL), ==, lift->verdict != PG_LIFT_UNSOLVABLE);
    }
  }
}

static void
test_lift_everything(void)
{
  static const char all[] = ".x..../.xx.../xxxx../xxxxx.";
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(PgLift) lift = lift_three_chain(all, 0, NULL);

  g_assert_cmpint(lift->verdict, ==, PG_LIFT_REBUILDS);
  g_assert_cmpuint(pg_puyo_get_setup(lift->puzzle)->n_turns, ==, 6);
  assert_grid(lift->puzzle->grid, EMPTY_TOP "....../....../....../......");
  g_cancellable_cancel(cancellable);
  g_assert_null(lift_three_chain(all, 0, cancellable));
}

static void
test_lift_more(void)
{
  g_autoptr(PgPuzzle) chain = field_new(
      "....../....../....../....B./.G..G./BY..R./YR.YRR/BGRBRB/BBYYGR/GGBBGG/YYBRYY/GYRYGR/GBGGRR",
      PG_PUYO_TSU);
  g_autoptr(PgPuzzle) buried = field_new(EMPTY_TOP "....../BGBG../GBGB../RRRR..", PG_PUYO_TSU);
  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  g_assert_null(pg_nazo_lift_more(buried, picked, NULL));
  for (guint n_pairs = 1; n_pairs <= 4; n_pairs++) {
    g_autoptr(PgLift) lift = pg_nazo_lift_more(chain, picked, NULL);

    g_assert_cmpint(lift->verdict, ==, PG_LIFT_REBUILDS);
    g_assert_cmpuint(pg_puyo_get_setup(lift->puzzle)->n_turns, ==, n_pairs);
    assert_carries_solution(lift, chain);
    g_array_append_vals(g_array_set_size(picked, 0), lift->picked->data, lift->picked->len);
  }
}

static void
test_lift_scene(void)
{
  g_autoptr(PgPuzzle) chain = field_new(EMPTY_TOP THREE_CHAIN, PG_PUYO_TSU);
  g_autoptr(PgLift) lift = lift_three_chain(".x..../.x..../x...../x.....", 0, NULL);
  g_autoptr(PgLift) popping = lift_three_chain(".x..../.x..../....../......", 0, NULL);
  g_autoptr(PgScene) paired = pg_lift_scene_new(chain, lift->picked, TRUE);
  g_autoptr(PgScene) outlined = pg_lift_scene_new(chain, popping->picked, FALSE);

  g_assert_cmpuint(pg_scene_get(paired, 1, 9).label, ==, 1);
  g_assert_cmpuint(pg_scene_get(paired, 0, 11).label, ==, 2);
  g_assert_cmpuint(pg_scene_get(paired, 0, 11).joined_sides, ==, PG_SIDE_DOWN);
  g_assert_cmpuint(pg_scene_get(paired, 1, 11).joined_sides, ==, PG_SIDE_DOWN);
  g_assert_cmpuint(pg_scene_get(paired, 1, 11).marks, ==, 0);
  g_assert_cmpuint(pg_scene_get(outlined, 1, 9).marks, ==, PG_MARK_LIFTED);
  g_assert_cmpuint(pg_scene_get(outlined, 0, 11).marks, ==, PG_MARK_ACTIVE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/authoring/goal-words", test_goal_words);
  g_test_add_func("/authoring/turns", test_turns);
  g_test_add_func("/authoring/lift", test_lift);
  g_test_add_func("/authoring/lift-any-two", test_lift_any_two);
  g_test_add_func("/authoring/lift-everything", test_lift_everything);
  g_test_add_func("/authoring/lift-more", test_lift_more);
  g_test_add_func("/authoring/lift-scene", test_lift_scene);
  return g_test_run();
}
