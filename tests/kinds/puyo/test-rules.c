/* Examples of each rule that are small enough to check by eye. Both solvers play every one. */
#include "fields.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/score.h"

typedef struct {
  const char *name;
  PgPuyoRules rules;
  const char *rows;
  const char *final;
  PgPuyoOutcome outcome;
} Example;

/* Rules are {pop, hidden rows, fall first}; outcomes are {chains, score, garbage, all clear}. */
static const Example examples[] = {
    {"empty", {4}, ".", ".", {0}},
    {"three-stay", {4}, "R./RR", "R./RR", {0}},
    {"corners-do-not-join", {4}, "RRGG/GGRR", "RRGG/GGRR", {0}},
    {"edges-do-not-wrap", {4}, "R======R/R======R", "R======R/R======R", {0}},
    {"square", {4}, "RR/RR", "../..", {1, 40, 0, TRUE}},
    {"tee", {4}, "GRG/RRR", ".../G.G", {1, 40}},
    {"three-chain", {4}, THREE_CHAIN, "....../....../....../......", {3, 1000, 14, TRUE}},
    {"two-groups-are-one-link", {4}, "RR.RR/RR.RR", "...../.....", {1, 80, 1, TRUE}},
    {"gaps-in-mid-column", {2}, "G/R/R/Y/B/B/P", "././././G/Y/P", {1, 120, 1}},

    {"score/five", {4}, "RRRRR", ".....", {1, 100, 1, TRUE}},
    {"score/ten", {4}, "RRRRR/RRRRR", "...../.....", {1, 700, 10, TRUE}},
    {"score/twelve", {4}, "RRRRRR/RRRRRR", "....../......", {1, 1200, 17, TRUE}},
    {"score/bonuses-add-up", {4}, "RRRRR./GGGGGG", "....../......", {1, 880, 12, TRUE}},
    {"score/three-colors", {1}, "RGB", "...", {1, 180, 2, TRUE}},
    {"score/four-colors", {1}, "RGBY", "....", {1, 480, 6, TRUE}},
    {"score/five-colors", {1}, "RGBYP", ".....", {1, 1200, 17, TRUE}},
    {"score/nine-colors", {1}, "RGB/YP6/789", ".../.../...", {1, 2160, 30, TRUE}},

    {"pop/three-has-a-bonus-for-four", {3}, "RRRR.GG", ".....GG", {1, 80, 1}},
    {"pop/six-leaves-five", {6}, "GGGGG./RRRRRR", "....../GGGGG.", {1, 180, 2}},
    {"pop/largest", {PG_PUYO_MAX_POP}, "RRRR/RRRR", "RRRR/RRRR", {0}},

    {"classic/nothing-falls-without-a-pop", {4}, "R/./R/R/R", "R/./R/R/R", {0}},
    {"classic/groups-pop-in-the-air", {4}, "RRRR/...G", "..../...G", {1, 40}},
    {"classic/every-column-falls", {2}, "R.G/R../..G", ".../.../...", {2, 180, 2, TRUE}},
    {"fall-first/joins", {4, 0, TRUE}, "R/./R/R/R", "././././.", {1, 40, 0, TRUE}},
    {"fall-first/parts", {4, 0, TRUE}, "RRRR/...G", "...R/RRRG", {0}},

    {"hidden/does-not-join", {4, 1}, "R/R/R/R", "R/R/R/R", {0}},
    {"hidden/does-not-pop", {4, 1}, "R/R/R/R/R", "././././R", {1, 40}},
    {"hidden/counts-once-fallen", {2, 2}, "G/G/R/R", "./././.", {2, 180, 2, TRUE}},
    {"hidden/garbage-stays", {4, 1}, "#%../RRRR", "..../#%..", {1, 40}},

    {"garbage/forms-no-group", {4}, "####", "####", {0}},
    {"garbage/goes-from-every-side", {1}, "###/#R#/###", ".../#.#/#.#", {1, 10}},
    {"garbage/passes-nothing-on", {4}, "RRRR##", ".....#", {1, 40}},
    /* Hard puyos add no points, as in Puyo Nexus. pon2 scores the first two as 50 and 120. */
    {"hard/one-hit-softens", {4}, "RRRR%", "....#", {1, 40}},
    {"hard/two-hits-remove", {4}, "R%./RRR", ".../...", {1, 40, 0, TRUE}},
    {"hard/two-groups-remove", {2}, "RR%GG", ".....", {1, 120, 1, TRUE}},
    {"hard/two-links-remove", {2}, ".G./GR./RR%", ".../.../...", {2, 220, 3, TRUE}},
    {"iron/falls-and-stays", {4}, "====/RRRR", "..../====", {1, 40}},
    {"wall/holds-pieces-up", {2}, "G/R/R/!/./B", "././G/!/./B", {1, 20}},
    {"wall/is-not-all-clear", {4}, "RRRR!", "....!", {1, 40}},
    {"point/is-not-multiplied", {4}, "+RRRRR++", ".......+", {1, 200, 2}},
    {"point/counts-once", {4}, "R+./RRR", ".../...", {1, 90, 1, TRUE}},
    {"sun/first-link", {4}, "$RRRR$", "......", {1, 40, 6, TRUE}},
    {"sun/third-link",
     {4},
     ".Y..../.YG.../RRYG../RRYGG$",
     "....../....../....../......",
     {3, 1000, 26, TRUE}},
};

static void
test_example(gconstpointer data)
{
  const Example *example = data;
  g_autoptr(PgPuzzle) puzzle = field_new(example->rows, example->rules);
  g_autoptr(PgGrid) final = NULL;
  PgPuyoOutcome outcome = field_solve(puzzle, &final);

  assert_grid(final, example->final);
  g_assert_cmpuint(outcome.chains, ==, example->outcome.chains);
  g_assert_cmpint(outcome.score, ==, example->outcome.score);
  g_assert_cmpint(outcome.garbage, ==, example->outcome.garbage);
  g_assert_cmpint(outcome.all_clear, ==, example->outcome.all_clear);
  assert_rows(puzzle, example->rows);
}

static void
test_chain_power(void)
{
  PgPuyoOutcome outcome = {0};
  PgPuyoTally four = {0};

  pg_puyo_tally_group(&four, PG_PUYO_RED, 4, 4);
  while (outcome.chains < 19)
    pg_puyo_score_link(&outcome, &four);
  g_assert_cmpint(outcome.score, ==, 175080);
  g_assert_cmpint(outcome.garbage, ==, 2501);
  g_assert_cmpint(pg_puyo_multiplier(&four, 34), ==, 992);
  g_assert_cmpint(pg_puyo_multiplier(&four, 35), ==, 999);
}

static void
test_largest_group(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(PgGrid) grid = field_random_grid(rand, PG_PUYO_MAX_SIDE, PG_PUYO_MAX_SIDE, "R");
  g_autoptr(PgPuzzle) puzzle = pg_puyo_new(grid, (PgPuyoRules){.pop = PG_PUYO_MAX_POP});
  PgPuyoOutcome outcome = field_solve(puzzle, NULL);

  g_assert_cmpint(outcome.score, ==, 6553600);
  g_assert_true(outcome.all_clear);
}

static void
test_gravity(void)
{
  g_autoptr(PgPuzzle) puzzle = field_new("R#G/..!/=!./..B", PG_PUYO_CLASSIC);
  g_autoptr(PgGrid) settled = pg_puyo_settle(puzzle->grid);

  assert_grid(settled, "..G/.#!/R!./=.B");
  g_assert_cmpuint(pg_puyo_count_floating(puzzle->grid), ==, 3);
  g_assert_cmpuint(pg_puyo_count_floating(settled), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = g_strconcat("/puyo/rules/", examples[i].name, NULL);
    g_test_add_data_func(path, &examples[i], test_example);
  }
  g_test_add_func("/puyo/rules/score/chain-power", test_chain_power);
  g_test_add_func("/puyo/rules/pop/whole-field", test_largest_group);
  g_test_add_func("/puyo/rules/gravity", test_gravity);
  return g_test_run();
}
