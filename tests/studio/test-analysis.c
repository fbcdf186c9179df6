#include "studio/analysis.h"
#include "support/fixtures.h"

static PgAnswer *
solve_until_cancelled(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  while (!g_cancellable_is_cancelled(cancellable))
    g_usleep(100);
  return pg_answer_new(g_strdup("too late"));
}

static void
set_endless_puzzle(PgAnalysis *analysis)
{
  static const PgKind endless = {.symbols = ".*", .max_side = 1, .solve = solve_until_cancelled};
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&endless, ".", NULL);

  g_assert_true(pg_analysis_set_puzzle(analysis, puzzle));
}

static void
solve(PgAnalysis *analysis, const char *rows)
{
  g_autoptr(PgPuzzle) puzzle = mines(rows);

  g_assert_true(pg_analysis_set_puzzle(analysis, puzzle));
  wait_until(pg_analysis_is_complete(analysis));
}

static void
test_the_answer_comes_before_the_steps(void)
{
  g_autoptr(PgAnalysis) analysis = pg_analysis_new();
  g_autoptr(PgPuzzle) puzzle = mines("..*/..*/**.");

  pg_analysis_set_puzzle(analysis, puzzle);
  wait_until(pg_analysis_get_answer(analysis) != NULL);
  g_assert_cmpstr(pg_analysis_get_answer(analysis)->headline, ==, "2 clicks");
  g_assert_false(pg_analysis_is_complete(analysis));
  wait_until(pg_analysis_is_complete(analysis));
  g_assert_cmpuint(pg_analysis_get_timeline(analysis)->length, ==, 2);
}

static void
test_a_new_title_solves_nothing(void)
{
  g_autoptr(PgAnalysis) analysis = pg_analysis_new();
  g_autoptr(PgPuzzle) plain = mines(".*");
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(plain, PG_TEXT_TITLE, "Title");

  solve(analysis, ".*");
  g_assert_false(pg_analysis_set_puzzle(analysis, titled));
  g_assert_true(pg_analysis_is_complete(analysis));
}

static void
test_a_slow_solve_withdraws_the_old_results(void)
{
  g_autoptr(PgAnalysis) analysis = pg_analysis_new();

  solve(analysis, ".*.");
  set_endless_puzzle(analysis);
  g_assert_false(pg_analysis_is_complete(analysis));
  wait_until(pg_analysis_get_answer(analysis) == NULL);
  g_assert_null(pg_analysis_get_timeline(analysis));

  solve(analysis, ".*");
  g_assert_cmpstr(pg_analysis_get_answer(analysis)->headline, ==, "1 click");
}

static void
test_no_puzzle_has_no_results(void)
{
  g_autoptr(PgAnalysis) analysis = pg_analysis_new();

  solve(analysis, ".*");
  g_assert_true(pg_analysis_set_puzzle(analysis, NULL));
  g_assert_null(pg_analysis_get_answer(analysis));
  g_assert_null(pg_analysis_get_timeline(analysis));
  g_assert_false(pg_analysis_is_complete(analysis));
}

static void
test_a_solve_does_not_keep_it_alive(void)
{
  PgAnalysis *analysis = pg_analysis_new();

  set_endless_puzzle(analysis);
  g_assert_finalize_object(analysis);
}

/* Explains the board in `data` instead, if that is as large as the puzzle. */
static PgTimeline *
explain_other_board(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable,
                    GError **error)
{
  const PgPuzzle *other = data;

  if (pg_grid_same_size(puzzle->grid, other->grid))
    return other->kind->explain(other, cancellable);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "Another size");
  return NULL;
}

static void
set_other_board(PgAnalysis *analysis, const char *rows)
{
  pg_analysis_show_steps(analysis,
                         (PgStepSource){"other", "Other", PG_LIFETIME_LASTING, explain_other_board,
                                        mines(rows), (GDestroyNotify)pg_puzzle_unref});
}

static guint
count_steps(PgAnalysis *analysis)
{
  wait_until(!pg_analysis_is_switching(analysis));
  return pg_analysis_get_timeline(analysis)->length;
}

static void
test_a_lasting_source_outlasts_edits_and_refusals(void)
{
  g_autoptr(PgAnalysis) analysis = pg_analysis_new();

  set_other_board(analysis, ".*.*.");
  solve(analysis, ".....");
  g_assert_cmpuint(count_steps(analysis), ==, 3);
  g_assert_cmpstr(pg_analysis_get_answer(analysis)->headline, ==, "1 click");
  g_assert_null(pg_analysis_get_fallback_reason(analysis));

  solve(analysis, ".*.");
  g_assert_cmpuint(count_steps(analysis), ==, 2);
  g_assert_cmpstr(pg_analysis_get_fallback_reason(analysis), ==, "Another size");

  solve(analysis, "****.");
  g_assert_cmpuint(count_steps(analysis), ==, 3);
  g_assert_null(pg_analysis_get_fallback_reason(analysis));
}

static void
test_the_steps_stay_until_the_last_source_is_done(void)
{
  g_autoptr(PgAnalysis) analysis = pg_analysis_new();

  solve(analysis, ".....");
  set_other_board(analysis, ".*.*.");
  set_other_board(analysis, ".***.");
  g_assert_true(pg_analysis_is_switching(analysis));
  g_assert_cmpuint(pg_analysis_get_timeline(analysis)->length, ==, 1);
  g_assert_cmpuint(count_steps(analysis), ==, 2);

  pg_analysis_show_steps(analysis, PG_ANSWER_SOURCE);
  g_assert_true(pg_analysis_has_source(analysis, PG_STEPS_ANSWER));
  g_assert_cmpuint(count_steps(analysis), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/analysis/the-answer-comes-before-the-steps",
                  test_the_answer_comes_before_the_steps);
  g_test_add_func("/analysis/a-new-title-solves-nothing", test_a_new_title_solves_nothing);
  g_test_add_func("/analysis/a-slow-solve-withdraws-the-old-results",
                  test_a_slow_solve_withdraws_the_old_results);
  g_test_add_func("/analysis/no-puzzle-has-no-results", test_no_puzzle_has_no_results);
  g_test_add_func("/analysis/a-solve-does-not-keep-it-alive", test_a_solve_does_not_keep_it_alive);
  g_test_add_func("/analysis/a-lasting-source-outlasts-edits-and-refusals",
                  test_a_lasting_source_outlasts_edits_and_refusals);
  g_test_add_func("/analysis/the-steps-stay-until-the-last-source-is-done",
                  test_the_steps_stay_until_the_last_source_is_done);
  return g_test_run();
}
