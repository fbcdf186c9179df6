#include "fields.h"
#include "kinds/puyo/link-numbers.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/score-sheet.h"
#include "kinds/puyo/tray.h"
#include "kinds/puyo/what-if.h"

enum {
  N_FIELDS = 400
};

static PgPuzzle *
random_field(GRand *rand)
{
  static const char *const palettes[] = {"...RGB", "....RRGGB#%", "....RRGG#=!+$", "..RGBYP"};
  g_autoptr(PgGrid) drawn =
      field_random_grid(rand, g_rand_int_range(rand, 1, 7), g_rand_int_range(rand, 3, 8),
                        palettes[g_rand_int_range(rand, 0, G_N_ELEMENTS(palettes))]);
  g_autoptr(PgGrid) settled = pg_puyo_settle(drawn);
  PgPuyoRules rules = {.pop = g_rand_int_range(rand, 1, 5)};

  rules.hidden_rows = g_rand_int_range(rand, 0, 3);
  rules.fall_first = g_rand_boolean(rand);
  return pg_puyo_new(g_rand_boolean(rand) ? drawn : settled, rules);
}

static guint
chains_with(const PgPuzzle *puzzle, PgPoint at, PgCell cell)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(puzzle->grid);
  PgPuyoOutcome outcome;

  pg_grid_set(grid, at.x, at.y, cell);
  g_autoptr(PgPuzzle) changed = pg_puzzle_with_grid(puzzle, grid);
  g_assert_true(pg_puyo_solve_plain(changed, &outcome, NULL, NULL));
  return outcome.chains;
}

/* Returns how many hints there are. */
static guint
assert_hints_by_brute_force(const PgPuzzle *puzzle)
{
  g_autoptr(PgPuyoWhatIf) what_if = pg_puyo_what_if(puzzle, PG_SEARCH_UNLIMITED);
  const PgGrid *grid = puzzle->grid;
  guint found = 0;

  g_assert_true(what_if->complete);
  g_assert_cmpuint(what_if->chains, ==, field_solve(puzzle, NULL).chains);
  for (int i = 0; i < grid->width * grid->height; i++) {
    PgPoint at = {i / grid->height, i % grid->height};
    gboolean rests = at.y == grid->height - 1 || pg_grid_get(grid, at.x, at.y + 1) != 0;

    if (!rests || pg_grid_get(grid, at.x, at.y) != PG_CELL_EMPTY)
      continue;
    for (int color = 1; color <= PG_PUYO_N_COLORS; color++) {
      guint chains = chains_with(puzzle, at, color);

      if (chains <= what_if->chains)
        continue;
      g_assert_cmpuint(found, <, what_if->hints->len);
      PgPuyoHint hint = g_array_index(what_if->hints, PgPuyoHint, found++);
      g_assert_true(pg_point_equal(hint.cell, at) && hint.color == color && hint.chains == chains);
    }
  }
  g_assert_cmpuint(found, ==, what_if->hints->len);
  return found;
}

static void
test_hints_equal_brute_force(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  guint n_hints = 0;

  for (int i = 0; i < N_FIELDS; i++) {
    g_autoptr(PgPuzzle) puzzle = random_field(rand);

    n_hints += assert_hints_by_brute_force(puzzle);
  }
  g_assert_cmpuint(n_hints, >, N_FIELDS);
}

static void
assert_summary(const char *rows, PgPuyoRules rules, const char *expected)
{
  g_autoptr(PgPuzzle) puzzle = field_new(rows, rules);
  g_autofree char *summary = NULL;

  pg_scene_unref(pg_puyo_what_if_scene(puzzle, PG_SEARCH_UNLIMITED, &summary));
  g_assert_cmpstr(summary, ==, expected);
}

static void
test_hints_in_words(void)
{
  assert_summary("R/R/R", PG_PUYO_CLASSIC, "No single puyo sets off a chain.");
  assert_summary("./R/R/R", PG_PUYO_CLASSIC, "Column 1: red makes 1 chain");
  assert_summary("./R/R/R", PG_PUYO_TSU, "No single puyo sets off a chain.");
  assert_summary("./R/R/R/R", PG_PUYO_CLASSIC, "No single puyo makes the chain longer.");
  /* In the hidden row it cannot pop, but it falls into a group. */
  assert_summary("./R/R/R/R/G/G/G", PG_PUYO_TSU, "Column 1: green makes 2 chains");
  /* Only under Tsu's rules do the floating puyos come together. */
  assert_summary("././R/././R/R", PG_PUYO_CLASSIC, "No single puyo sets off a chain.");
  assert_summary("././R/././R/R", PG_PUYO_TSU, "Column 1: red makes 1 chain");
}

static void
test_colors_share_a_place(void)
{
  g_autoptr(PgPuzzle) puzzle = field_new("RRR.GGG", PG_PUYO_CLASSIC);
  g_autofree char *summary = NULL;
  g_autoptr(PgScene) scene = pg_puyo_what_if_scene(puzzle, PG_SEARCH_UNLIMITED, &summary);
  g_autofree char *words = pg_scene_describe(scene, (PgPoint){3, 0});

  g_assert_cmpstr(words, ==, "red makes 1 chain, green makes 1 chain");
  g_assert_null(pg_scene_describe(scene, (PgPoint){2, 0}));
  g_assert_cmpuint(scene->movers->len, ==, 2);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpuint(g_array_index(scene->movers, PgMover, i).spot.share, ==, pg_share(i, 2));
}

static void
test_stopping(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(PgGrid) grid = field_random_grid(rand, 40, 40, ".RGB");
  g_autoptr(PgPuzzle) puzzle = pg_puyo_new(grid, PG_PUYO_TSU);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgSearchLimits limits = {.threads = 1, .seconds = 1e-6, .cancellable = cancellable};
  g_autofree char *summary = NULL;

  pg_scene_unref(pg_puyo_what_if_scene(puzzle, &limits, &summary));
  g_assert_true(g_str_has_suffix(summary, "Gave up before trying every place."));
  g_cancellable_cancel(cancellable);
  g_assert_null(pg_puyo_what_if(puzzle, &limits));
  g_assert_null(pg_puyo_link_numbers_scene(puzzle, &limits, &summary));
  g_assert_null(pg_puyo_score_sheet(puzzle, cancellable));
}

/* Taking the pieces of the first links out of the drawing leaves the solver's field, but that hard
 * puyos may have turned into garbage. */
static void
assert_field_after(const PgScene *numbers, guint link, const PgGrid *field)
{
  g_autoptr(PgGrid) left = pg_grid_fork(numbers->puzzle->grid);

  for (int i = 0; i < left->width * left->height; i++) {
    guint label = pg_scene_get(numbers, i % left->width, i / left->width).label;

    if (label > 0 && label <= link)
      pg_grid_set(left, i % left->width, i / left->width, PG_CELL_EMPTY);
  }

  g_autoptr(PgGrid) settled = link > 0 ? pg_puyo_settle(left) : pg_grid_ref(left);
  for (int i = 0; i < left->width * left->height; i++) {
    PgCell ours = pg_grid_get(settled, i % left->width, i / left->width);
    PgCell theirs = pg_grid_get(field, i % left->width, i / left->width);

    g_assert_true(ours == theirs || (ours == PG_PUYO_HARD && theirs == PG_PUYO_GARBAGE));
  }
}

static void
test_link_numbers_and_scores_follow_the_solver(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);

  for (int i = 0; i < N_FIELDS; i++) {
    g_autoptr(PgPuzzle) puzzle = random_field(rand);
    g_autofree char *summary = NULL;
    g_autoptr(PgScene) numbers = pg_puyo_link_numbers_scene(puzzle, PG_SEARCH_UNLIMITED, &summary);
    g_autoptr(GArray) lines = pg_puyo_score_sheet(puzzle, NULL);
    g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(puzzle);
    PgPuyoOutcome summed = {0};

    g_assert_cmpuint(lines->len, ==, field_solve(puzzle, NULL).chains);
    for (guint link = 1; link <= lines->len; link++) {
      const PgPuyoScoreLine *line = &g_array_index(lines, PgPuyoScoreLine, link - 1);

      g_array_unref(pg_puyo_chain_next(chain));
      assert_field_after(numbers, link, chain->field);
      pg_puyo_score_link(&summed, &line->tally);
      g_assert_cmpint(summed.score, ==, chain->outcome.score);
      g_assert_cmpint(line->garbage, ==, chain->outcome.garbage);
    }
    if (lines->len > 0)
      assert_field_after(numbers, G_MAXUINT, chain->field);
    else
      g_assert_cmpstr(summary, ==, "Nothing pops yet.");
  }
}

static void
assert_formula(PgPuyoTally tally, int link, const char *expected)
{
  g_autofree char *formula = pg_puyo_score_formula(&tally, link);

  g_assert_cmpstr(formula, ==, expected);
}

static void
test_formulas(void)
{
  assert_formula((PgPuyoTally){.puyos = 4, .n_colors = 1}, 1, "10 × 4 × (0 + 0 + 0 → 1)");
  assert_formula((PgPuyoTally){.puyos = 9, .n_colors = 2, .group_bonus = 2, .point_puyos = 3}, 2,
                 "10 × 9 × (8 + 3 + 2) + 50 × 3");
  assert_formula((PgPuyoTally){.puyos = 4, .n_colors = 5}, 34, "10 × 4 × (992 + 24 + 0 → 999)");
}

static void
assert_tray(gint64 garbage, const char *expected)
{
  PgTray tray = pg_tray_fill(garbage);
  g_autofree char *words = pg_tray_describe(&tray);

  g_assert_cmpstr(words, ==, expected);
}

static void
test_tray(void)
{
  assert_tray(0, "Empty");
  assert_tray(69, "2 rocks, 1 big, 3 small");
  assert_tray(2501, "1 comet, 1 crown, 1 star, 5 rocks, 1 big, 5 small");
  assert_tray(3240, "2 comets, 1 moon");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hints/what-if/brute-force", test_hints_equal_brute_force);
  g_test_add_func("/hints/what-if/words", test_hints_in_words);
  g_test_add_func("/hints/what-if/shared-place", test_colors_share_a_place);
  g_test_add_func("/hints/stopping", test_stopping);
  g_test_add_func("/hints/links-and-scores", test_link_numbers_and_scores_follow_the_solver);
  g_test_add_func("/hints/formulas", test_formulas);
  g_test_add_func("/hints/tray", test_tray);
  return g_test_run();
}
