/* The properties and the list model that templates bind to, and play that outlasts a puzzle. */
#include "studio/step-rows.h"
#include "studio/studio.h"
#include "support/fixtures.h"

static void
test_only_changes_are_notified(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  const int *lengths = count_signal(document, "notify::length");
  const int *modifications = count_signal(document, "notify::modified");

  append_mines(document, "..*");
  append_mines(document, "*..");
  pg_document_show(document, 0);
  g_assert_cmpint(*lengths, ==, 2);
  g_assert_cmpint(*modifications, ==, 1);
}

static void
test_play_goes_on_with_the_next_puzzle(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgDocument *document = pg_studio_get_document(studio);

  append_mines(document, "..*");
  append_mines(document, "*...");
  pg_studio_play(studio, PG_PLAY_GAME);
  pg_document_type(document, PG_FIELD_TAGS, "easy");
  pg_document_turn(document, -1);
  assert_rows(pg_mode_get_puzzle(pg_studio_get_mode(studio)), "..*");
  g_assert_true(pg_studio_covers_cells(studio));

  append_mines(document, "..");
  g_assert_null(pg_studio_get_mode(studio));
  pg_document_turn(document, -1);
  g_assert_null(pg_studio_get_mode(studio));
}

static void
show_board(PgStepRows *rows, const char *board)
{
  g_autoptr(PgPuzzle) puzzle = mines(board);
  g_autoptr(PgTimeline) timeline = puzzle->kind->explain(puzzle, NULL);

  pg_step_rows_set_timeline(rows, timeline);
}

static void
follow_length(GListModel *model, guint position, guint removed, guint added, guint *length)
{
  g_assert_cmpuint(position + removed, <=, *length);
  *length += added - removed;
  g_assert_cmpuint(*length, ==, g_list_model_get_n_items(model));
}

static void
test_rows_keep_the_list_models_contract(void)
{
  g_autoptr(PgStepRows) rows = g_object_new(PG_TYPE_STEP_ROWS, NULL);
  g_autoptr(GObject) first = NULL;
  g_autoptr(GObject) again = NULL;
  g_autoptr(GObject) last = NULL;
  g_autoptr(GObject) new_last = NULL;
  guint length = 0;

  g_signal_connect(rows, "items-changed", G_CALLBACK(follow_length), &length);
  show_board(rows, "..*.*..");
  g_assert_cmpuint(length, ==, 5); /* Three steps stand under two headings. */
  g_assert_cmpuint(pg_step_rows_get_step(rows, 0), ==, 0);
  g_assert_cmpuint(pg_step_rows_get_step(rows, pg_step_rows_find_step(rows, 3)), ==, 3);
  first = g_list_model_get_item(G_LIST_MODEL(rows), 1);
  last = g_list_model_get_item(G_LIST_MODEL(rows), 4);

  show_board(rows, "*..");
  again = g_list_model_get_item(G_LIST_MODEL(rows), 1);
  g_assert_true(again == first);
  g_assert_cmpstr(pg_step_row_get_caption(PG_STEP_ROW(first))->text, ==, "Row 1, column 3");
  g_assert_null(g_list_model_get_item(G_LIST_MODEL(rows), length));

  show_board(rows, "..*.*..");
  new_last = g_list_model_get_item(G_LIST_MODEL(rows), 4);
  g_assert_true(new_last != last);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/properties/only-changes", test_only_changes_are_notified);
  g_test_add_func("/properties/play-goes-on", test_play_goes_on_with_the_next_puzzle);
  g_test_add_func("/properties/step-rows", test_rows_keep_the_list_models_contract);
  return g_test_run();
}
