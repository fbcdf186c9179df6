#include "kinds/mines/modes/start-picker.h"
#include "model/numbering.h"
#include "ui/modes/mode-area.h"
#include "ui/stage.h"

#define BOARD "..*/..*/**."

static void
wait_for_text(Stage *stage, const char *text)
{
  wait_until(stage_find(stage, text) != NULL);
}

static void
press(Stage *stage, int x, int y)
{
  pg_mode_press(pg_studio_get_mode(stage->studio), (PgPoint){x, y}, PG_PRESS_PRIMARY);
}

static void
test_the_bar_follows_the_mode(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_MODE_AREA, mines(BOARD));
  const int *notifications = count_signal(stage->component, "notify::task");

  g_assert_false(stage_is_enabled(stage, "mode-leave"));
  stage_activate(stage, "try-it", NULL);
  wait_for_text(stage, "Clicks: 0 · Minimum: 2");
  g_assert_false(stage_is_enabled(stage, "mode-restart"));
  press(stage, 0, 0);
  wait_for_text(stage, "Clicks: 1 · Minimum: 2");
  assert_string(stage->component, "task",
                "The mines are in view. Open every safe cell in the fewest clicks.");
  g_assert_cmpint(*notifications, ==, 1);

  stage_activate(stage, "mode-restart", NULL);
  g_assert_nonnull(stage_find(stage, "Clicks: 0 · Minimum: 2"));
  stage_activate(stage, "mode-leave", NULL);
  g_assert_false(get_boolean(stage->component, "has-task"));
  g_assert_null(stage_find(stage, "Back to the Drawing"));
}

static void
test_a_message_follows_the_numbering(void)
{
  g_autoptr(PgPuzzle) plain = mines(BOARD);
  g_autoptr(Stage) stage = stage_new(PG_TYPE_MODE_AREA, pg_mines_with_start(plain, &(PgPoint){0}));

  stage_activate(stage, "play-game", NULL);
  wait_for_text(stage, "Begin at the marked cell, in row 1, column 1. Right-click or F flags.");
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_BOTTOM);
  g_assert_nonnull(
      stage_find(stage, "Begin at the marked cell, in row 3, column 1. Right-click or F flags."));
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_ONE);
}

static void
test_the_arrows_need_play_and_other_puzzles(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_MODE_AREA, mines(BOARD));
  g_autoptr(PgMode) picker = NULL;
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));

  stage_activate(stage, "try-it", NULL);
  wait_for_text(stage, "Start Again");
  g_assert_null(stage_find(stage, "Next Puzzle"));

  append_mines(stage->document, "..*");
  stage_activate(stage, "try-it", NULL);
  g_assert_nonnull(stage_find(stage, "Next Puzzle"));

  /* A search that finds one puzzle sets such an order, and clearing the search sets the next. */
  pg_document_set_order(stage->document, g_array_append_vals(order, (guint[]){1}, 1), 0);
  g_assert_null(stage_find(stage, "Next Puzzle"));
  pg_document_set_order(stage->document, g_array_prepend_vals(order, (guint[]){0}, 1), 0);
  g_assert_nonnull(stage_find(stage, "Next Puzzle"));

  picker = pg_start_picker_new(pg_studio_get_puzzle(stage->studio));
  pg_studio_set_mode(stage->studio, picker);
  g_assert_null(stage_find(stage, "Next Puzzle"));
  g_assert_false(get_boolean(stage->component, "has-task"));
}

static void
test_the_number_is_bound_both_ways(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_MODE_AREA, puyos("G.../RG../RG../RRG."));
  GtkSpinButton *number;
  PgMode *mode;

  stage_activate(stage, "try-it", NULL);
  wait_for_text(stage, "How many chains?");
  mode = pg_studio_get_mode(stage->studio);
  number = GTK_SPIN_BUTTON(gtk_widget_get_next_sibling(stage_find(stage, "How many chains?")));
  pg_mode_key(mode, "3");
  g_assert_cmpint(gtk_spin_button_get_value_as_int(number), ==, 3);
  gtk_spin_button_set_value(number, 2);

  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  g_assert_cmpuint(status.number, ==, 2);
  stage_activate(stage, "mode-proceed", NULL);
  g_assert_false(gtk_widget_get_visible(GTK_WIDGET(number)));
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/modes/bar", test_the_bar_follows_the_mode);
  g_test_add_func("/modes/numbering", test_a_message_follows_the_numbering);
  g_test_add_func("/modes/arrows", test_the_arrows_need_play_and_other_puzzles);
  g_test_add_func("/modes/number", test_the_number_is_bound_both_ways);
  return g_test_run();
}
