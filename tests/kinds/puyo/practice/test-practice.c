/* Practice: the deal, the best chain, the session, and the puzzles that are kept from it. */
#include "../fields.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/practice/mode.h"
#include "kinds/puyo/shaper.h"
#include "model/timeline.h"

#include <math.h>

static PgPuzzle *
tsu_new(const char *rows)
{
  g_autoptr(PgPuzzle) field = field_new(rows, PG_PUYO_CLASSIC);

  return pg_field_to_tsu(field);
}

static char *
spell_pairs(const char *rows, guint32 seed, guint first, guint count)
{
  g_autoptr(PgPuzzle) field = tsu_new(rows);
  PgDeal deal = pg_deal_for_field(field->grid, seed);
  GString *text = g_string_new(NULL);

  for (guint i = first; i < first + count; i++) {
    PgPuyoTurn pair = pg_deal_get_pair(&deal, i);

    g_string_append_c(text, pg_puyo_kind.symbols[pair.pivot]);
    g_string_append_c(text, pg_puyo_kind.symbols[pair.second]);
  }
  return g_string_free(text, FALSE);
}

static void
assert_bag(const char *rows, guint first, const char *colors)
{
  g_autofree char *bag = spell_pairs(rows, 3, first, 32 * strlen(colors));

  for (const char *color = colors; *color != '\0'; color++) {
    int count = 0;

    for (const char *puyo = bag; *puyo != '\0'; puyo++)
      count += *puyo == *color;
    g_assert_cmpint(count, ==, 64);
  }
}

static void
test_deal(void)
{
  g_autofree char *shared = spell_pairs("RB#", 7, 0, 8);

  /* People share seeds, so what a seed deals must never change. */
  g_assert_cmpstr(shared, ==, "BYGGGRYBYGGRRYYG");
  assert_bag(".", 0, "RGBY");
  assert_bag(".", 128 * 1000, "RGBY");
  assert_bag("RPY", 0, "RPBY");
  assert_bag("RGBYP", 160, "RGBYP");
  for (guint32 seed = 0; seed < 100; seed++) {
    g_autofree char *opening = spell_pairs(".", seed, 0, 2);

    g_assert_false(strchr(opening, 'R') && strchr(opening, 'G') && strchr(opening, 'B') &&
                   strchr(opening, 'Y'));
  }
}

/* Plays every pair of the usual colours by the plain rules. */
static guint
find_longest(const PgNazoGame *now)
{
  guint longest = 0;

  for (int colors = 0; colors < 16; colors++) {
    PgPuyoTurn pair = {.pivot = colors / 4 + 1, .second = colors % 4 + 1};
    g_autoptr(PgPuzzle) puzzle =
        pg_puyo_with_setup(now->puzzle, &(PgPuyoSetup){PG_PUYO_TSU, .n_turns = 1, &pair});
    g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);
    PgPuyoMove moves[PG_NAZO_MAX_MOVES];

    for (guint i = pg_nazo_game_list_moves(game, moves); i > 0; i--) {
      g_autoptr(PgNazoGame) after = pg_nazo_game_play(game, moves[i - 1]);

      longest = MAX(longest, after->outcome.chains);
    }
  }
  return longest;
}

static void
assert_kept_puzzle_is_solved(const PgPractice *practice)
{
  g_autoptr(PgPuzzle) puzzle = pg_practice_make_puzzle(practice);
  g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, NULL);
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  g_assert_cmpint(pg_nazo_replay_get_game(replay, replay->length)->verdict, ==, PG_NAZO_SOLVED);
  g_assert_cmpuint(replay->length, ==, setup->n_turns + setup->goal.n);
}

static void
test_random_games(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(PgPuzzle) field = tsu_new(".Y..%./.YG.!./.RYG=./RRYGG#");
  guint n_kept[2] = {0};

  for (guint32 seed = 0; seed < 6; seed++) {
    g_autoptr(PgPractice) practice = pg_practice_new(field, seed);
    const PgPracticeState *now;
    gint64 score = 0;

    while ((now = pg_practice_get_state(practice, 0))->game->verdict == PG_NAZO_PLAYING) {
      PgPuyoMove moves[PG_NAZO_MAX_MOVES];
      int n_moves = (int)pg_nazo_game_list_moves(now->game, moves);
      PgKeptChain kept = pg_practice_choose_chain(practice);

      g_assert_cmpuint(now->trigger.chains, ==, find_longest(now->game));
      if (kept.chains > 0) {
        assert_kept_puzzle_is_solved(practice);
        n_kept[kept.has_gone_off]++;
      }
      g_assert_true(pg_practice_play(practice, moves[g_rand_int_range(rand, 0, n_moves)]));
      score += pg_practice_get_state(practice, 0)->outcome.score;
    }
    g_assert_cmpint(now->game->verdict, ==, PG_NAZO_DEAD);
    g_assert_cmpint(now->score, ==, score);
    g_assert_false(pg_practice_play(practice, (PgPuyoMove){PG_PUYO_UP, 0}));
  }
  g_assert_true(n_kept[FALSE] > 0 && n_kept[TRUE] > 0);
}

static void
test_trigger_words(void)
{
  static const char *const cases[][2] = {
      {"R", "No pair sets off a chain."},
      {".Y..../.YG.../.RYG../RRYGG.", "Column 1: red."},
      {"RR#", "Column 1: red over red."},
      {THREE_CHAIN, "It goes off when a pair lands."},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgPuzzle) field = tsu_new(cases[i][0]);
    g_autoptr(PgPractice) practice = pg_practice_new(field, 0);
    g_autofree char *words = pg_trigger_describe(&pg_practice_get_state(practice, 0)->trigger);

    g_assert_cmpstr(words, ==, cases[i][1]);
    g_assert_cmpuint(pg_practice_choose_chain(practice).chains, ==, i == 1 ? 3 : 0);
  }
}

/* Where single puyos pop, the field never fills. */
static void
test_a_long_session_forgets(void)
{
  g_autoptr(PgGrid) empty = pg_grid_new(PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, PG_GRID_BYTES);
  g_autoptr(PgPuzzle) field = pg_puyo_new(empty, (PgPuyoRules){1, 1, TRUE});
  g_autoptr(PgPractice) practice = pg_practice_new(field, 0);

  for (guint i = 0; i < PG_PRACTICE_MAX_UNDO + 5; i++)
    g_assert_true(pg_practice_play(practice, (PgPuyoMove){PG_PUYO_UP, 0}));
  g_assert_cmpuint(pg_practice_get_state(practice, PG_PRACTICE_MAX_UNDO)->n_played, ==, 5);
  g_assert_null(pg_practice_get_state(practice, PG_PRACTICE_MAX_UNDO + 1));
}

static void
assert_heading(PgMode *mode, double seconds, const char *heading)
{
  pg_mode_advance(mode, seconds);

  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  g_assert_cmpstr(status.heading, ==, heading);
}

static void
test_mode(void)
{
  g_autoptr(PgPuzzle) field = field_new(THREE_CHAIN, PG_PUYO_CLASSIC);
  g_autoptr(PgMode) mode = pg_puyo_kind.play_game(field);

  pg_practice_mode_set_options(PG_PRACTICE_MODE(mode), (PgPracticeOptions){.seed = 7});
  pg_mode_press(mode, (PgPoint){5, 12}, PG_PRESS_PRIMARY);
  assert_heading(mode, 0, "Pair 1 · Score: 0");
  assert_heading(mode, 0.4, "Chain 1 · Score: 40");
  pg_mode_undo(mode);
  pg_mode_undo(mode);
  assert_heading(mode, INFINITY, "Pair 1 · Score: 0");

  pg_practice_mode_set_options(PG_PRACTICE_MODE(mode),
                               (PgPracticeOptions){7, .starts_empty = TRUE});
  for (int i = 0; i < 8; i++)
    pg_mode_key(mode, "Down");
  assert_heading(mode, INFINITY, "Game over · Score: 0");
  pg_mode_undo(mode);
  assert_heading(mode, 0, "Pair 6 · Score: 0");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/practice/deal", test_deal);
  g_test_add_func("/practice/random-games", test_random_games);
  g_test_add_func("/practice/trigger-words", test_trigger_words);
  g_test_add_func("/practice/a-long-session-forgets", test_a_long_session_forgets);
  g_test_add_func("/practice/mode", test_mode);
  return g_test_run();
}
