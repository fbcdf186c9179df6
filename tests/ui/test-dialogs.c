/* Each dialog opens over a stage, and must be freed with it. */
#include "ui/check/counterexample-bar.h"
#include "ui/dialogs/number-row.h"
#include "ui/dialogs/size-form.h"
#include "ui/generate/dialog.h"
#include "ui/reshape/dialog.h"
#include "ui/reshape/resize-form.h"
#include "ui/stage.h"
#include "ui/testdata/dialog.h"

/* Any component will do, since the dialogs need only a window and a document. */
static Stage *
stage_board(const char *rows)
{
  Stage *stage = stage_new(PG_TYPE_COUNTEREXAMPLE_BAR, mines(rows));

  wait_until(gtk_widget_get_width(GTK_WIDGET(stage->window)) > 0);
  return stage;
}

/* Returns a stage on which stage_find() and stage_click() reach into the open dialog. */
static Stage
get_dialog(Stage *stage)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (GList *link = windows; link != NULL; link = link->next) {
    if (gtk_window_get_transient_for(link->data) == stage->window)
      return (Stage){.window = link->data, .component = link->data};
  }
  g_assert_not_reached();
}

static gpointer
find_around(Stage *dialog, const char *text, GType type)
{
  return gtk_widget_get_ancestor(stage_find(dialog, text), type);
}

static void
type_number(gpointer row, const char *text)
{
  gtk_editable_set_text(GTK_EDITABLE(adw_action_row_get_activatable_widget(row)), text);
}

static void
fill_in(Stage *dialog, const char *title, const char *text)
{
  type_number(find_around(dialog, title, PG_TYPE_NUMBER_ROW), text);
}

static gboolean
can_click(Stage *dialog, const char *label)
{
  return gtk_widget_is_sensitive(stage_find(dialog, label));
}

/* Closes the stage, and waits for `dialog` and the document to be freed. */
static void
close_all(Stage *stage, gpointer dialog)
{
  gpointer document = stage->document;

  g_object_add_weak_pointer(dialog, &dialog);
  g_object_add_weak_pointer(document, &document);
  g_object_unref(dialog);
  stage_free(stage);
  wait_until(dialog == NULL && document == NULL);
}

static void
test_a_number_out_of_range_stays_to_be_corrected(void)
{
  g_autoptr(PgNumberRow) row = g_object_ref_sink(
      g_object_new(PG_TYPE_NUMBER_ROW, "minimum", 2, "maximum", 9, "value", 5, NULL));
  const int *n_values = count_signal(row, "notify::value");
  const int *n_validities = count_signal(row, "notify::valid");

  g_object_set(row, "value", 5, NULL);
  g_assert_cmpint(*n_values + *n_validities, ==, 0);
  type_number(row, "10");
  g_assert_false(get_boolean(row, "valid"));
  assert_string(row, "subtitle", "The limits are 2 and 9");
  type_number(row, "7");
  g_assert_cmpint(pg_number_row_get_value(row), ==, 7);
  g_assert_cmpint(*n_values, ==, 1);
  g_assert_cmpint(*n_validities, ==, 2);
  g_object_set(row, "maximum", 6, NULL);
  g_assert_cmpint(pg_number_row_get_value(row), ==, 6);
}

static void
test_a_new_board_needs_a_valid_size(void)
{
  Stage *stage = stage_board("*.");
  Stage dialog;

  pg_size_form_ask(stage->window, stage->document);
  dialog = get_dialog(stage);
  g_object_ref(dialog.window);
  g_assert_true(can_click(&dialog, "Add"));
  fill_in(&dialog, "Columns", "0");
  g_assert_false(can_click(&dialog, "Add"));
  fill_in(&dialog, "Columns", "7");
  stage_click(&dialog, "Add");
  g_assert_cmpint(pg_document_get_puzzle(stage->document)->grid->width, ==, 7);
  close_all(stage, dialog.window);
}

static void
test_resizing_says_what_it_cuts_off(void)
{
  Stage *stage = stage_board("..*");
  Stage dialog;

  pg_reshape_dialog_ask(stage->window, pg_studio_get_editor(stage->studio), stage->document,
                        PG_RESHAPE_RESIZE, PG_TYPE_RESIZE_FORM);
  dialog = get_dialog(stage);
  g_object_ref(dialog.window);
  fill_in(&dialog, "Columns", "0");
  g_assert_false(can_click(&dialog, "Resize"));
  fill_in(&dialog, "Columns", "2");
  g_assert_nonnull(stage_find(&dialog, "2 × 1"));
  g_assert_nonnull(stage_find(&dialog, "1 mine will be cut off."));
  stage_click(&dialog, "Resize");
  g_assert_cmpint(pg_document_get_puzzle(stage->document)->grid->width, ==, 2);
  close_all(stage, dialog.window);
}

static void
test_generating_goes_from_refused_to_ready_to_running(void)
{
  Stage *stage = stage_board("..*");
  Stage dialog;

  pg_generate_dialog_show(stage->window, stage->document);
  dialog = get_dialog(stage);
  g_object_ref(dialog.window);
  fill_in(&dialog, "Mines", "4");
  assert_string(dialog.window, "status", "refused");
  g_assert_false(can_click(&dialog, "Generate"));
  fill_in(&dialog, "Mines", "1");
  assert_string(dialog.window, "status", "ready");
  stage_click(&dialog, "Generate");
  assert_string(dialog.window, "status", "running");
  g_assert_false(can_click(&dialog, "Mines"));
  wait_until(!gtk_widget_get_visible(dialog.component));
  g_assert_cmpuint(pg_document_get_length(stage->document), ==, 2);
  close_all(stage, dialog.window);
}

static void
test_test_data_needs_a_seed_and_a_folder(void)
{
  Stage *stage = stage_board("..*");
  Stage dialog;

  pg_test_data_dialog_show(stage->window, stage->document);
  dialog = get_dialog(stage);
  g_object_ref(dialog.window);
  g_assert_true(can_click(&dialog, "Export"));
  fill_in(&dialog, "Seed", "");
  g_assert_false(can_click(&dialog, "Export"));
  fill_in(&dialog, "Seed", "3");
  g_assert_true(can_click(&dialog, "Export"));
  gtk_editable_set_text(find_around(&dialog, "Folder", ADW_TYPE_ENTRY_ROW), "");
  g_assert_false(can_click(&dialog, "Export"));
  g_assert_null(stage_find(&dialog, "Test Data Exported"));
  close_all(stage, dialog.window);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/dialogs/number-row", test_a_number_out_of_range_stays_to_be_corrected);
  g_test_add_func("/dialogs/size", test_a_new_board_needs_a_valid_size);
  g_test_add_func("/dialogs/resize", test_resizing_says_what_it_cuts_off);
  g_test_add_func("/dialogs/generate", test_generating_goes_from_refused_to_ready_to_running);
  g_test_add_func("/dialogs/test-data", test_test_data_needs_a_seed_and_a_folder);
  return g_test_run();
}
