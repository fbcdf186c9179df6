#include "kinds/mines/chords/searches.h"
#include "kinds/mines/modes/game-words.h"
#include "studio/studio.h"
#include "support/fixtures.h"

/* Eight clicks without chords. With them, five: open an edge, flag the mine and chord thrice. */
#define RING ".../.*./..."

static PgChordReport
wait_for_report(PgLiveResult *search)
{
  wait_until(!pg_live_result_is_outgoing(search) &&
             pg_live_result_get_state(search) != PG_SEARCH_RUNNING);
  return pg_chord_report(pg_live_result_get_state(search), pg_live_result_get_findings(search),
                         pg_live_result_get(search));
}

static void
assert_phrase(const PgChordReport *report, const char *expected)
{
  g_autofree char *phrase = pg_chord_report_phrase(report);

  g_assert_cmpstr(phrase, ==, expected);
}

static void
test_following_edits(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) search = pg_studio_new_live_result(studio, &pg_chord_search);
  g_autoptr(PgPuzzle) full = mines("**/**");
  PgAnalysis *analysis = pg_studio_get_analysis(studio);

  append_mines(pg_studio_get_document(studio), RING);
  pg_live_result_set_active(search, TRUE);

  PgChordReport report = wait_for_report(search);
  g_autofree char *figures = pg_chord_report_phrase_figures(&report);

  assert_phrase(&report, "5 clicks with chords");
  g_assert_cmpstr(figures, ==, "ZiNi 5\nEfficiency 160%");
  g_assert_null(pg_chord_report_phrase_doubt(&report));
  pg_analysis_show_steps(analysis, pg_chord_steps_source(report.best));
  wait_until(pg_analysis_is_complete(analysis) && !pg_analysis_is_switching(analysis));
  g_assert_cmpuint(pg_analysis_get_timeline(analysis)->length, ==, 5);

  pg_document_replace(pg_studio_get_document(studio), full);
  g_assert_false(pg_analysis_has_source(analysis, PG_STEPS_CHORDS));
  report = wait_for_report(search);
  assert_phrase(&report, "0 clicks with chords");
}

static void
test_large_board_waits(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgLiveResult) search = pg_studio_new_live_result(studio, &pg_chord_search);
  g_autoptr(PgPuzzle) large = pg_mines_new(513, 512);

  pg_live_result_set_active(search, TRUE);
  pg_document_append(pg_studio_get_document(studio), large);
  g_assert_cmpint(pg_live_result_get_state(search), ==, PG_SEARCH_IDLE);
  pg_live_result_start(search);
  g_assert_cmpuint(wait_for_report(search).best->clicks->len, ==, 1);
}

static void
test_unproved_figures_say_so(void)
{
  g_autoptr(PgPuzzle) puzzle = mines(RING);
  g_autoptr(PgChordPath) zini = pg_mines_zini(puzzle->grid, PG_SEARCH_UNLIMITED);
  PgChordPath wide = {zini->clicks, PG_PATH_TOO_WIDE};
  PgChordReport report = {PG_SEARCH_RUNNING, 8, zini, zini};

  assert_phrase(&report, "At most 5 with chords");
  g_assert_null(pg_chord_report_phrase_doubt(&report));
  report.state = PG_SEARCH_GAVE_UP;
  g_assert_cmpstr(pg_chord_report_phrase_doubt(&report), ==, "Not proved to be the fewest.");
  report = (PgChordReport){PG_SEARCH_COMPLETE, 8, zini, &wide};
  assert_phrase(&report, "At most 5 with chords");
  g_assert_nonnull(strstr(pg_chord_report_phrase_doubt(&report), "too wide"));
}

static void
test_verdicts(void)
{
  static const struct {
    guint clicks, shortest;
    PgPathStatus status;
    const char *verdict;
  } cases[] = {
      {5, 5, PG_PATH_PROVED,
       "Cleared! Chords took you 3 clicks under the minimum. No way is shorter."},
      {8, 5, PG_PATH_PROVED,
       "Cleared, and level with the minimum without chords. "
       "With chords it can be done in 3 clicks fewer."},
      {8, 8, PG_PATH_PROVED, "Cleared in the fewest clicks!"},
      {11, 5, PG_PATH_PROVED, "Cleared! With the mines in view, it takes 8 clicks."},
      {7, 7, PG_PATH_TOO_WIDE,
       "Cleared! Chords took you 1 click under the minimum. "
       "That equals the best way found with chords."},
      {6, 7, PG_PATH_OUT_OF_TIME,
       "Cleared! Chords took you 2 clicks under the minimum. "
       "That beats the best way found with chords!"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    PgMinesGame won = {.minimum = 8, .clicks = cases[i].clicks};
    g_autoptr(GArray) clicks = g_array_new(FALSE, TRUE, sizeof(PgClick));
    PgChordPath path = {g_array_set_size(clicks, cases[i].shortest), cases[i].status};
    g_auto(PgModeStatus) status = {0};

    pg_mines_game_describe(&won, &path, FALSE, &status);
    g_assert_cmpstr(status.sentence, ==, cases[i].verdict);
    g_assert_cmpint(strstr(status.heading, "at most") == NULL, ==, path.status == PG_PATH_PROVED);
  }
}

static void
test_start_and_mines_left(void)
{
  g_autoptr(PgPuzzle) plain = mines("...*");
  g_autoptr(PgPuzzle) puzzle = pg_mines_with_start(plain, &(PgPoint){0, 0});
  g_autoptr(PgPuzzle) mined = pg_mines_with_start(plain, &(PgPoint){3, 0});
  g_autoptr(PgMinesGame) doomed = pg_mines_game_new(mined, NULL);
  g_autoptr(PgMinesGame) begun = pg_mines_game_new(puzzle, NULL);
  g_autoptr(PgMinesGame) flagged =
      pg_mines_game_play(begun, PG_MINES_PLAY_FLAG, (PgPoint){1, 0}, NULL);
  g_autoptr(PgMinesGame) swept =
      pg_mines_game_play(flagged, PG_MINES_PLAY_OPEN, (PgPoint){0, 0}, NULL);
  g_auto(PgModeStatus) status = {0};
  PgPoint start;

  pg_mines_game_describe(begun, NULL, TRUE, &status);
  g_assert_cmpstr(status.heading, ==, "Clicks: 0 · Minimum: 1, or … with chords · Mines: 1");
  g_assert_true(g_str_has_prefix(status.sentence, "Begin at the marked cell, in row 1, column 1"));
  g_assert_true(pg_mines_game_get_start(flagged, &start));
  g_assert_false(pg_mines_game_get_start(swept, &start));
  g_assert_false(pg_mines_game_get_start(doomed, &start));
  g_assert_cmpint(flagged->mines_left, ==, 0);
  g_assert_cmpint(swept->mines_left, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chord-search/following-edits", test_following_edits);
  g_test_add_func("/chord-search/large-board-waits", test_large_board_waits);
  g_test_add_func("/chord-search/unproved-figures-say-so", test_unproved_figures_say_so);
  g_test_add_func("/chord-search/verdicts", test_verdicts);
  g_test_add_func("/chord-search/start-and-mines-left", test_start_and_mines_left);
  return g_test_run();
}
