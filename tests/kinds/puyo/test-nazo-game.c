/* The plain rules of Nazo Puyo, steering, and a game as steps. */
#include "formats/formats.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/steering.h"
#include "support/json-cases.h"
#include "support/nazo-games.h"
#include "support/support.h"

#include <string.h>

#define NO_GOAL ((PgPuyoGoal){PG_PUYO_GOAL_NONE})
#define TWO_CHAINS ((PgPuyoGoal){PG_PUYO_GOAL_CHAIN, 2})

static PgNazoGame *
play(const char *rows, const char *turns, PgPuyoGoal goal)
{
  g_autoptr(PgPuzzle) puzzle = nazo_puzzle_new(rows, turns, goal);
  g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, NULL);

  return pg_nazo_game_ref(pg_nazo_replay_get_game(replay, replay->length));
}

static PgNazoVerdict
judge(const char *rows, const char *turns, PgPuyoGoal goal)
{
  g_autoptr(PgNazoGame) game = play(rows, turns, goal);

  return game->verdict;
}

/* Iron in columns of these heights, which are hexadecimal digits. */
static char *
towers(const char *heights)
{
  GString *rows = g_string_new(NULL);

  for (int row = PG_PUYO_TSU_HEIGHT; row > 0; row--) {
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      g_string_append_c(rows, g_ascii_xdigit_value(heights[x]) >= row ? '=' : '.');
    g_string_append(rows, row > 1 ? "/" : "");
  }
  return g_string_free(rows, FALSE);
}

static guint
count_moves(const char *heights, const char *turns)
{
  g_autofree char *rows = towers(heights);
  g_autoptr(PgNazoGame) game = play(rows, turns, NO_GOAL);
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];

  return pg_nazo_game_list_moves(game, moves);
}

static void
test_reach(void)
{
  g_assert_cmpuint(count_moves("000000", "RY"), ==, 22);
  g_assert_cmpuint(count_moves("000000", "RR"), ==, 11);
  g_assert_cmpuint(count_moves("0c0000", "RY"), ==, 14);
  g_assert_cmpuint(count_moves("bc0000", "RY"), ==, 14); /* The step is out of reach. */
  g_assert_cmpuint(count_moves("0c000b", "RY"), ==, 21);
  g_assert_cmpuint(count_moves("0c0c00", "RY"), ==, 20);
  g_assert_cmpuint(count_moves("0d0c00", "RY"), ==, 13);
  g_assert_cmpuint(count_moves("0d0d00", "RY"), ==, 2);
  g_assert_cmpuint(count_moves("00c000", "RY"), ==, 0);
}

static void
test_wall_over_the_entry(void)
{
  g_autofree char *rows = towers("000000");

  rows[PG_NAZO_ENTRY_COLUMN] = '!';
  g_assert_cmpint(judge(rows, "RY", NO_GOAL), ==, PG_NAZO_DEAD);
  g_assert_cmpint(judge(rows, "%100000 RY", NO_GOAL), ==, PG_NAZO_DEAD);
}

static void
test_top_rows(void)
{
  g_autofree char *rows = towers("0000bc");
  g_autofree char *brink = towers("00b000");
  g_autoptr(PgNazoGame) thrown = play(rows, "RY6N %100030", NO_GOAL);
  g_autofree char *field = test_rows(&pg_puyo_kind, thrown->field);

  g_assert_true(g_str_has_prefix(field, "....%R/....%=/....==/"));
  g_assert_true(g_str_has_suffix(field, "/....==/%...=="));
  g_assert_cmpint(judge(brink, "RY3N RY", NO_GOAL), ==, PG_NAZO_DEAD);
  g_assert_cmpint(judge(brink, "RY34 RY", NO_GOAL), ==, PG_NAZO_DEAD);
  g_assert_cmpint(judge(brink, "RY4N RY", NO_GOAL), ==, PG_NAZO_PLAYING);
  /* The goal comes first, and the puyo that was thrown away is not left. */
  g_assert_cmpint(judge(brink, "RY3N", (PgPuyoGoal){PG_PUYO_GOAL_CHAIN, 0}), ==, PG_NAZO_SOLVED);
  g_assert_cmpint(judge(rows, "RY6N", (PgPuyoGoal){PG_PUYO_GOAL_CLEAR, .clear = PG_PUYO_YELLOW}),
                  ==, PG_NAZO_SOLVED);
}

/* Link 1 pops 4 red, 5 blue and a garbage, and softens a hard puyo. Link 2 pops 4 yellow. */
static void
test_goals(void)
{
  static const struct {
    PgPuyoGoal goal;
    gboolean is_met;
  } cases[] = {
      {{PG_PUYO_GOAL_CHAIN, 2}, TRUE},
      {{PG_PUYO_GOAL_CHAIN, 1}, FALSE},
      {{PG_PUYO_GOAL_CHAIN, 1, TRUE}, TRUE},
      {{PG_PUYO_GOAL_CHAIN, 2, .clear = PG_PUYO_TARGET_COLORED}, TRUE},
      {{PG_PUYO_GOAL_CHAIN, 2, .clear = PG_PUYO_TARGET_ANY}, FALSE},
      {{PG_PUYO_GOAL_CLEAR, .clear = PG_PUYO_BLUE}, TRUE},
      {{PG_PUYO_GOAL_CLEAR, .clear = PG_PUYO_GARBAGE}, FALSE},
      {{PG_PUYO_GOAL_COLORS, 2}, TRUE},
      {{PG_PUYO_GOAL_COLORS, 1}, TRUE},
      {{PG_PUYO_GOAL_COLORS, 3}, FALSE},
      {{PG_PUYO_GOAL_COUNT, 10, .color = PG_PUYO_TARGET_ANY}, TRUE},
      {{PG_PUYO_GOAL_COUNT, 10, TRUE, PG_PUYO_TARGET_COLORED}, FALSE},
      {{PG_PUYO_GOAL_COUNT, 1, .color = PG_PUYO_GARBAGE}, TRUE},
      {{PG_PUYO_GOAL_PLACES, 2, .color = PG_PUYO_TARGET_ANY}, TRUE},
      {{PG_PUYO_GOAL_PLACES, 2, .color = PG_PUYO_RED}, FALSE},
      {{PG_PUYO_GOAL_CONNECT, 5, .color = PG_PUYO_BLUE}, TRUE},
      {{PG_PUYO_GOAL_CONNECT, 5, .color = PG_PUYO_RED}, FALSE},
      {{PG_PUYO_GOAL_TOTAL_COLORS, 3}, TRUE},
      {{PG_PUYO_GOAL_TOTAL_COLORS, 2}, FALSE},
      {{PG_PUYO_GOAL_TOTAL_COUNT, 14, .color = PG_PUYO_TARGET_ANY}, TRUE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpint(judge("RY...B/RY.#BB/RY.%BB", "RY1N", cases[i].goal), ==,
                    cases[i].is_met ? PG_NAZO_SOLVED : PG_NAZO_OUT_OF_PAIRS);
  g_assert_cmpint(judge("RR..YY", "RR1N YY6N GG", (PgPuyoGoal){PG_PUYO_GOAL_TOTAL_COLORS, 2}), ==,
                  PG_NAZO_SOLVED);
}

static guint
encode(PgPuyoMove move)
{
  return 1U << (move.column * 4 + move.direction);
}

/* Every move that the keys lead to. */
static guint
steer(const PgNazoGame *game, PgPuyoMove start)
{
  PgPuyoMove queue[1 + 4 * PG_NAZO_MAX_MOVES] = {start};
  guint length = 1;
  guint reached = 0;

  for (guint head = 0; head < length; head++) {
    if (reached & encode(queue[head]))
      continue;
    reached |= encode(queue[head]);
    for (int side = -1; side <= 1; side += 2) {
      queue[length++] = pg_nazo_steer_sideways(game, queue[head], side);
      queue[length++] = pg_nazo_steer_rotate(game, queue[head], side);
    }
  }
  return reached;
}

static void
test_steering_reaches_the_legal_moves(void)
{
  for (int pattern = 0; pattern < 1 << 11; pattern += 3) {
    const char heights[] = {"abcd"[pattern & 3],      "abcd"[pattern >> 2 & 3],
                            "ab"[pattern >> 10],      "abcd"[pattern >> 4 & 3],
                            "abcd"[pattern >> 6 & 3], "abcd"[pattern >> 8 & 3]};
    g_autofree char *rows = towers(heights);
    g_autoptr(PgNazoGame) game = play(rows, "RY", NO_GOAL);
    PgPuyoMove moves[PG_NAZO_MAX_MOVES];
    guint legal = 0;

    for (guint i = pg_nazo_game_list_moves(game, moves); i > 0; i--)
      legal |= encode(moves[i - 1]);
    g_assert_cmphex(steer(game, pg_nazo_steer_near(game, nazo_move("1S"))), ==, legal);
  }
}

static void
test_replay(void)
{
  static const char *const captions[] = {"Columns 1 and 2: red, yellow", "3 garbage puyos",
                                         "Column 1: yellow over red", "4 red", "4 yellow"};
  g_autoptr(PgPuzzle) puzzle =
      nazo_puzzle_new("R...../RY..../.Y....", "RY12 #000012 RY1N GG1N", TWO_CHAINS);
  g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, NULL);
  g_autoptr(PgScene) falling = pg_timeline_scene(replay, 2, 0);
  g_autoptr(PgScene) landed = pg_timeline_scene(replay, 3, 1);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_assert_true(pg_nazo_has_moves(puzzle));
  g_assert_cmpuint(replay->length, ==, G_N_ELEMENTS(captions));
  for (guint step = 1; step <= replay->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(replay, step);

    g_assert_cmpstr(caption.text, ==, captions[step - 1]);
    for (int quarter = 0; quarter <= 4; quarter++) {
      g_autoptr(PgScene) scene = pg_timeline_scene(replay, step, quarter / 4.0);

      g_assert_true(scene->puzzle == puzzle);
    }
  }
  g_assert_cmpuint(falling->movers->len, ==, 3);
  g_assert_cmpfloat(g_array_index(falling->movers, PgMover, 0).y, ==, 0);
  g_assert_cmpint(pg_scene_get(landed, 0, 8).cell, ==, PG_PUYO_YELLOW);
  g_assert_cmpint(pg_scene_get(landed, 0, 8).marks, ==, PG_MARK_ACTIVE);
  g_assert_cmpint(pg_scene_get(landed, 0, 9).marks, ==, PG_MARK_ACTIVE);
  g_assert_cmpint(pg_scene_get(landed, 0, 10).marks, ==, 0);

  g_cancellable_cancel(cancellable);
  g_assert_null(pg_nazo_replay_new(puzzle, NULL, cancellable));
}

static void
test_chain_at_a_step(void)
{
  static const guint turns[] = {2, 2, 2, 2, 4, 4, 4, 4};
  g_autoptr(PgPuzzle) puzzle = nazo_puzzle_new("RR.GG.", "BY6N RR1N BY6N GG4N BY6N", TWO_CHAINS);
  g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, NULL);

  g_assert_cmpuint(replay->length + 1, ==, G_N_ELEMENTS(turns));
  for (guint step = 0; step <= replay->length; step++) {
    PgNazoChain chain = pg_nazo_replay_find_chain(replay, step);

    g_assert_cmpuint(chain.turn, ==, turns[step]);
    g_assert_cmpuint(chain.landing_step, ==, chain.turn == 2 ? 2 : 5);
    g_assert_true(pg_grid_equal(chain.field->grid,
                                pg_nazo_replay_get_game(replay, chain.landing_step)->placed));
  }
  g_assert_null(pg_nazo_replay_find_chain(NULL, 0).field);
}

static guint
count_solutions(const PgNazoGame *start)
{
  g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)pg_nazo_game_unref);
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];
  guint count = 0;

  g_ptr_array_add(games, pg_nazo_game_ref(start));
  for (guint head = 0; head < games->len; head++) {
    const PgNazoGame *game = games->pdata[head];

    count += game->verdict == PG_NAZO_SOLVED;
    for (guint i = pg_nazo_game_list_moves(game, moves); i > 0; i--)
      g_ptr_array_add(games, pg_nazo_game_play(game, moves[i - 1]));
  }
  return count;
}

static void
check_case(JsonObject *object)
{
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
  JsonArray *solutions = json_object_get_array_member(object, "solutions");
  g_autofree char *members = json_to_string(node, FALSE);
  g_autofree char *text = g_strdup_printf(
      "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [{\"kind\": \"puyo\", "
      "\"rules\": {\"hidden_rows\": 1, \"fall_first\": true}, %s]}",
      members + 1);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(PgReading) reading = pg_read_bytes(bytes, NULL, NULL);
  const PgPuzzle *puzzle = pg_collection_get(reading->collection, 0);
  g_autoptr(PgNazoGame) start = pg_nazo_game_new(puzzle);

  for (guint i = 0; i < json_array_get_length(solutions); i++) {
    JsonArray *moves = json_array_get_array_element(solutions, i);
    g_autoptr(PgNazoGame) game = pg_nazo_game_ref(start);

    while (game->verdict == PG_NAZO_PLAYING) {
      g_autoptr(PgNazoGame) before = g_steal_pointer(&game);
      const char *move = json_array_get_string_element(moves, before->n_played);

      game = pg_nazo_game_play(before, nazo_move(move));
      g_assert_nonnull(game);
    }
    g_assert_cmpint(game->verdict, ==, PG_NAZO_SOLVED);
  }
  if (pg_puyo_get_setup(puzzle)->n_turns <= 2)
    g_assert_cmpuint(count_solutions(start), ==, json_array_get_length(solutions));
}

static void
test_cases(void)
{
  test_each_case("puyo/nazo.json", check_case);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/nazo-game/reach", test_reach);
  g_test_add_func("/nazo-game/top-rows", test_top_rows);
  g_test_add_func("/nazo-game/wall-over-the-entry", test_wall_over_the_entry);
  g_test_add_func("/nazo-game/goals", test_goals);
  g_test_add_func("/nazo-game/steering", test_steering_reaches_the_legal_moves);
  g_test_add_func("/nazo-game/replay", test_replay);
  g_test_add_func("/nazo-game/chain-at-a-step", test_chain_at_a_step);
  g_test_add_func("/nazo-game/cases", test_cases);
  return g_test_run();
}
