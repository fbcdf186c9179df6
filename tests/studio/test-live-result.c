#include "kinds/puyo/nazo/searches.h"
#include "studio/studio.h"
#include "support/fixtures.h"

/* The search of these tests counts the mines of a board's first row. With a mine in the corner it
 * goes on until its time is up, but gets through if it has no time limit. */

static int n_runs;

static gboolean
is_mines(const PgPuzzle *puzzle)
{
  return puzzle->kind == &pg_mines_kind;
}

static gpointer
new_counter(void)
{
  return g_new0(int, 1);
}

static gpointer
count_mines(const PgSearchInput *input, gboolean *complete)
{
  const PgPuzzle *puzzle = input->puzzle;
  const PgSearchLimits *limits = input->limits;
  PgDeadline deadline = pg_deadline_start(limits);
  int *count = input->findings;

  g_atomic_int_inc(&n_runs);
  for (int x = 0; x < puzzle->grid->width; x++)
    g_atomic_int_add(count, pg_grid_get(puzzle->grid, x, 0) == PG_MINE);
  pg_progress_set(limits->progress, 1, 2);
  *complete = pg_grid_get(puzzle->grid, 0, 0) != PG_MINE || limits->seconds == 0;
  while (!*complete && !pg_deadline_has_passed(&deadline))
    g_usleep(1000);
  return g_memdup2(count, sizeof *count);
}

static const PgSearch counting = {is_mines, count_mines, g_free, new_counter, g_free};

static void
edit(PgStudio *studio, const char *rows)
{
  g_autoptr(PgPuzzle) puzzle = mines(rows);

  pg_document_replace(pg_studio_get_document(studio), puzzle);
}

static PgLiveResult *
follow_board(PgStudio *studio, const PgSearch *search, const char *rows)
{
  PgLiveResult *live = pg_studio_new_live_result(studio, search);

  append_mines(pg_studio_get_document(studio), rows);
  pg_live_result_set_active(live, TRUE);
  return live;
}

static void
assert_ends(PgLiveResult *live, PgSearchState state, int count)
{
  wait_until(!pg_live_result_is_outgoing(live) &&
             pg_live_result_get_state(live) != PG_SEARCH_RUNNING);
  g_assert_cmpint(pg_live_result_get_state(live), ==, state);
  g_assert_cmpint(*(const int *)pg_live_result_get(live), ==, count);
}

static void
test_edits_in_a_row_make_one_search(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) live = follow_board(studio, &counting, ".*..");

  assert_ends(live, PG_SEARCH_COMPLETE, 1);
  g_atomic_int_set(&n_runs, 0);
  pg_document_type(pg_studio_get_document(studio), PG_FIELD_TITLE, "New");
  g_assert_false(pg_live_result_is_outgoing(live));
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_COMPLETE);

  edit(studio, ".**.");
  edit(studio, ".***");
  g_assert_true(pg_live_result_is_outgoing(live));
  g_assert_cmpint(*(const int *)pg_live_result_get(live), ==, 1);
  assert_ends(live, PG_SEARCH_COMPLETE, 3);
  g_assert_cmpint(g_atomic_int_get(&n_runs), ==, 1);
}

static void
test_another_puzzle_never_shows_the_old_result(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) live = follow_board(studio, &counting, ".*..");
  g_autoptr(PgPuzzle) unsuited = puyos("RR");

  assert_ends(live, PG_SEARCH_COMPLETE, 1);
  append_mines(pg_studio_get_document(studio), ".**.");
  g_assert_null(pg_live_result_get(live));
  assert_ends(live, PG_SEARCH_COMPLETE, 2);
  pg_document_append(pg_studio_get_document(studio), unsuited);
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_IDLE);
  g_assert_null(pg_live_result_get_findings(live));
}

static void
test_it_searches_only_while_active(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) live = follow_board(studio, &counting, "*...");

  pg_live_result_set_active(live, FALSE);
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_IDLE);
  edit(studio, ".**.");
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_IDLE);
  pg_live_result_set_active(live, TRUE);
  assert_ends(live, PG_SEARCH_COMPLETE, 2);

  pg_live_result_set_active(live, FALSE);
  pg_live_result_set_active(live, TRUE);
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_COMPLETE);
}

static void
test_a_long_search_shows_its_findings_and_stops(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) live = follow_board(studio, &counting, ".*..");

  assert_ends(live, PG_SEARCH_COMPLETE, 1);
  edit(studio, "***.");
  wait_until(pg_live_result_is_slow(live) &&
             pg_runner_get_progress(pg_live_result_get_runner(live)) > 0);
  g_assert_null(pg_live_result_get(live));
  g_assert_cmpint(g_atomic_int_get((int *)pg_live_result_get_findings(live)), ==, 3);
  pg_live_result_stop(live);
  assert_ends(live, PG_SEARCH_STOPPED, 3);
  pg_live_result_start(live);
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_RUNNING);
  pg_live_result_stop(live);
  assert_ends(live, PG_SEARCH_STOPPED, 3);
}

static void
test_asking_again_lifts_the_time_limit(void)
{
  static const PgSearch hasty = {is_mines, count_mines,       g_free,          new_counter,
                                 g_free,   .on_demand = TRUE, .seconds = 0.001};
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) live = follow_board(studio, &hasty, "**..");

  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_IDLE);
  pg_live_result_start(live);
  assert_ends(live, PG_SEARCH_GAVE_UP, 2);
  pg_live_result_start(live);
  assert_ends(live, PG_SEARCH_COMPLETE, 2);
  edit(studio, ".*..");
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_IDLE);
}

static void
test_only_a_running_search_is_left_to_finish(void)
{
  g_autoptr(PgLiveResult) live = pg_live_result_new(&counting, (PgLiveTiming){PG_LANE_SEARCH});
  g_autoptr(PgPuzzle) endless = mines("*...");
  g_autoptr(PgPuzzle) edited = mines("**..");

  pg_live_result_set_active(live, TRUE);
  pg_live_result_follow(live, endless, PG_KEEP_UNTIL_REPLACED);
  pg_live_result_follow(live, edited, PG_KEEP_UNTIL_REPLACED);
  pg_live_result_set_active(live, FALSE);
  g_assert_true(pg_runner_is_running(pg_live_result_get_runner(live)));
  g_assert_cmpint(pg_live_result_get_state(live), ==, PG_SEARCH_IDLE);

  pg_live_result_set_active(live, TRUE);
  pg_live_result_set_argument(live, NULL, NULL, PG_KEEP_NOTHING);
  pg_live_result_set_active(live, FALSE);
  g_assert_false(pg_runner_is_running(pg_live_result_get_runner(live)));
}

static void
test_an_unfinished_count_says_so(void)
{
  static const struct {
    guint64 count;
    PgSearchState state;
    const char *words;
  } cases[] = {
      {0, PG_SEARCH_COMPLETE, "No solution"},          {1, PG_SEARCH_COMPLETE, "One solution"},
      {3, PG_SEARCH_COMPLETE, "3 solutions"},          {0, PG_SEARCH_RUNNING, "Searching…"},
      {3, PG_SEARCH_RUNNING, "At least 3 solutions…"}, {0, PG_SEARCH_GAVE_UP, "Search unfinished"},
      {1, PG_SEARCH_STOPPED, "At least 1 solution"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *words = pg_nazo_phrase_count(cases[i].count, cases[i].state);

    g_assert_cmpstr(words, ==, cases[i].words);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/live-result/edits-in-a-row-make-one-search",
                  test_edits_in_a_row_make_one_search);
  g_test_add_func("/live-result/another-puzzle-never-shows-the-old-result",
                  test_another_puzzle_never_shows_the_old_result);
  g_test_add_func("/live-result/it-searches-only-while-active", test_it_searches_only_while_active);
  g_test_add_func("/live-result/a-long-search-shows-its-findings-and-stops",
                  test_a_long_search_shows_its_findings_and_stops);
  g_test_add_func("/live-result/asking-again-lifts-the-time-limit",
                  test_asking_again_lifts_the_time_limit);
  g_test_add_func("/live-result/an-unfinished-count-says-so", test_an_unfinished_count_says_so);
  g_test_add_func("/live-result/only-a-running-search-is-left-to-finish",
                  test_only_a_running_search_is_left_to_finish);
  return g_test_run();
}
