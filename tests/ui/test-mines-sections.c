#include "kinds/mines/chords/searches.h"
#include "kinds/mines/logic/searches.h"
#include "model/annotations.h"
#include "model/numbering.h"
#include "ui/mines/checks-section.h"
#include "ui/mines/chords-section.h"
#include "ui/mines/heat-section.h"
#include "ui/mines/no-guess-section.h"
#include "ui/mines/repair-section.h"
#include "ui/resource-path.h"
#include "ui/stage.h"

#define RING ".../.*./..."
#define GUESS "*.....*/*......"

static void
wait_for_text(Stage *stage, const char *text)
{
  wait_until(stage_find(stage, text) != NULL);
}

static void
test_chords_become_the_steps(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_CHORDS_SECTION, mines(RING));
  PgAnalysis *analysis = pg_studio_get_analysis(stage->studio);

  wait_for_text(stage, "5 clicks with chords");
  g_assert_true(get_boolean(stage->component, "proved"));
  stage_click(stage, "Show Clicks");
  stage_settle(stage);
  g_assert_true(pg_analysis_has_source(analysis, PG_STEPS_CHORDS));
  g_assert_cmpuint(pg_analysis_get_timeline(analysis)->length, ==, 5);
}

static void
test_a_large_board_waits(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_CHORDS_SECTION, pg_mines_new(513, 512));

  g_assert_null(stage_find(stage, "Show Clicks"));
  stage_click(stage, "Count Them");
  wait_for_text(stage, "1 click with chords");
  g_assert_null(stage_find(stage, "Count Them"));
}

static void
test_keeping_a_start_is_an_edit(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_NO_GUESS_SECTION, mines("..*.*"));
  const int *notifications = count_signal(stage->component, "notify::has-start");

  wait_for_text(stage, "From row 1, column 4, logic opens every safe cell.");
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_ZERO);
  g_assert_nonnull(stage_find(stage, "From row 0, column 3, logic opens every safe cell."));
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_ONE);

  stage_click(stage, "Keep");
  wait_until(*notifications == 1);
  g_assert_true(get_boolean(stage->component, "has-start"));
  pg_document_undo(stage->document);
  wait_until(*notifications == 2);
  wait_for_text(stage, "Keep");
}

static void
test_the_stop_is_the_last_deduction(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_NO_GUESS_SECTION, mines(GUESS));

  wait_for_text(stage, "Needs a guess");
  stage_click(stage, "Where It Stops");
  stage_settle(stage);
  g_assert_true(pg_analysis_has_source(pg_studio_get_analysis(stage->studio), PG_STEPS_DEDUCTIONS));
  g_assert_cmpuint(pg_playback_get_step(pg_studio_get_playback(stage->studio)), ==, 4);
}

static int
measure_height(Stage *stage, int width)
{
  int height;

  gtk_widget_measure(stage->component, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

static void
test_results_keep_the_size(void)
{
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
  g_autoptr(Stage) stage = NULL;
  int narrow;
  int wide;

  gtk_css_provider_load_from_resource(style, PG_RESOURCE("style.css"));
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  stage = stage_new(PG_TYPE_CHECKS_SECTION, NULL);
  narrow = measure_height(stage, 250);
  wide = measure_height(stage, 800);
  g_assert_cmpint(wide, <, narrow);

  append_mines(stage->document, GUESS);
  wait_for_text(stage, "Needs a guess");
  wait_for_text(stage, "2 clicks with chords");
#ifdef G_OS_UNIX /* Wine has no system font, and the fonts that stand in differ in height. */
  g_assert_cmpint(measure_height(stage, 250), ==, narrow);
  g_assert_cmpint(measure_height(stage, 800), ==, wide);
#endif
}

static void
test_the_key_shows_only_with_the_map(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_HEAT_KEY, mines(RING));

  g_assert_null(stage_find(stage, "More clicks"));
  pg_overlays_choose(pg_studio_get_overlays(stage->studio), "heat-map");
  g_assert_nonnull(stage_find(stage, "More clicks"));
  pg_playback_seek(pg_studio_get_playback(stage->studio), 1);
  g_assert_null(stage_find(stage, "More clicks"));
}

static void
wait_for_heading(Stage *stage, const char *heading)
{
  for (;;) {
    g_auto(PgModeStatus) status = pg_mode_describe(pg_studio_get_mode(stage->studio));

    if (!g_str_has_prefix(status.heading, "Looking")) {
      g_assert_cmpstr(status.heading, ==, heading);
      return;
    }
    g_main_context_iteration(NULL, TRUE);
  }
}

static void
test_a_repair_is_shown_and_then_one_edit(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_REPAIR_SECTION, mines("*.....*/......."));
  g_autoptr(PgPuzzle) drawn = pg_puzzle_ref(pg_document_get_puzzle(stage->document));
  g_autoptr(PgPuzzle) first = NULL;
  g_autoptr(PgPuzzle) second = NULL;
  PgEditor *editor = pg_studio_get_editor(stage->studio);

  pg_editor_select(editor, (PgRect){2, 0, 2, 2});
  assert_string(stage->component, "note", "The selected cells are left alone.");
  stage_click(stage, "Remove the Guess");
  wait_for_heading(stage, "Move 1 mine");
  first = pg_puzzle_ref(pg_studio_get_marked_puzzle(stage->studio));
  g_assert_cmpuint(pg_annotations_count(first->annotations), ==, 2);

  pg_mode_command(pg_studio_get_mode(stage->studio), PG_COMMAND_FINISH);
  wait_for_heading(stage, "Move 1 mine");
  second = pg_puzzle_ref(pg_studio_get_marked_puzzle(stage->studio));
  g_assert_false(pg_grid_equal(first->grid, second->grid));
  g_assert_true(pg_puzzle_equal(pg_document_get_puzzle(stage->document), drawn));

  pg_mode_command(pg_studio_get_mode(stage->studio), PG_COMMAND_PROCEED);
  g_assert_null(pg_studio_get_mode(stage->studio));
  g_assert_true(pg_puzzle_same_problem(pg_document_get_puzzle(stage->document), second));
  g_assert_null(pg_document_get_puzzle(stage->document)->annotations);
  g_assert_cmpint(pg_editor_get_selection(editor).width, ==, 2);
  pg_document_undo(stage->document);
  g_assert_true(pg_puzzle_equal(pg_document_get_puzzle(stage->document), drawn));
}

static void
test_a_repair_can_fail_or_be_dropped(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_REPAIR_SECTION, mines("*.....*/......."));
  PgEditor *editor = pg_studio_get_editor(stage->studio);

  pg_editor_select(editor, (PgRect){0, 0, 7, 2});
  stage_click(stage, "Remove the Guess");
  wait_for_heading(stage, "No repair found");
  pg_mode_command(pg_studio_get_mode(stage->studio), PG_COMMAND_PROCEED);
  g_assert_nonnull(pg_studio_get_mode(stage->studio));

  pg_mode_command(pg_studio_get_mode(stage->studio), PG_COMMAND_FINISH);
  pg_studio_set_mode(stage->studio, NULL);
  stage_settle(stage);
  g_assert_cmpint(pg_editor_get_selection(editor).width, ==, 7);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/mines-sections/chords", test_chords_become_the_steps);
  g_test_add_func("/mines-sections/large-board", test_a_large_board_waits);
  g_test_add_func("/mines-sections/start", test_keeping_a_start_is_an_edit);
  g_test_add_func("/mines-sections/stop", test_the_stop_is_the_last_deduction);
  g_test_add_func("/mines-sections/size", test_results_keep_the_size);
  g_test_add_func("/mines-sections/heat-key", test_the_key_shows_only_with_the_map);
  g_test_add_func("/mines-sections/repair", test_a_repair_is_shown_and_then_one_edit);
  g_test_add_func("/mines-sections/no-repair", test_a_repair_can_fail_or_be_dropped);
  return g_test_run();
}
