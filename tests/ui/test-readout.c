/* What the board says of the cell under the cursor, on screen and to a screen reader. */
#include "model/numbering.h"
#include "ui/board/board-pane.h"
#include "ui/board/cursor.h"
#include "ui/stage.h"

#define BOARD "..*/..*/**."

static void
test_only_the_readout_follows_the_numbering(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_BOARD_PANE, mines(BOARD));
  g_autoptr(GtkWidget) cursor = g_object_ref_sink(pg_cursor_new(stage->studio));

  pg_editor_move_cursor(pg_studio_get_editor(stage->studio), (PgPoint){1, 0});
  g_assert_nonnull(stage_find(stage, "Row 1, column 2"));
  wait_until(stage_find(stage, "Opening of 4 cells") != NULL);
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_BOTTOM);
  g_assert_nonnull(stage_find(stage, "Row 3, column 2"));
  assert_string(cursor, "spoken-name", "Row 1, column 2: empty");
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_ONE);
}

static void
test_the_cursor_speaks_only_what_is_new(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_BOARD_PANE, mines(BOARD));
  g_autoptr(GtkWidget) cursor = g_object_ref_sink(pg_cursor_new(stage->studio));
  const int *notifications = count_signal(cursor, "notify::spoken-name");

  pg_editor_move_cursor(pg_studio_get_editor(stage->studio), (PgPoint){2, 0});
  pg_studio_play(stage->studio, PG_PLAY_TRY_IT);
  gtk_test_accessible_assert_property(cursor, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "Row 1, column 3: mine");
  g_assert_cmpint(*notifications, ==, 1);
  pg_studio_play(stage->studio, PG_PLAY_GAME);
  assert_string(cursor, "spoken-name", "Row 1, column 3: covered");
  assert_string(cursor, "spoken-description", "Covered");
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/readout/numbering", test_only_the_readout_follows_the_numbering);
  g_test_add_func("/readout/cursor", test_the_cursor_speaks_only_what_is_new);
  return g_test_run();
}
