#include "document/storage.h"
#include "fixtures.h"

#include <string.h>

typedef struct {
  PgDocument *document;
  PgStorage *storage;
  GFile *file;
} Desk;

static Desk
set_up(void)
{
  Desk desk = {.document = pg_document_new(), .file = scratch_file("week.popgrid", NULL)};

  desk.storage = pg_storage_new(desk.document);
  append_mines(desk.document, ".*");
  return desk;
}

static void
tear_down(Desk *desk)
{
  g_assert_finalize_object(desk->storage);
  g_assert_finalize_object(desk->document);
  g_object_unref(desk->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, tear_down)

static void
finish_saving(const Desk *desk)
{
  wait_until(!pg_runner_is_running(pg_storage_get_runner(desk->storage)));
}

static guint
count_saved_puzzles(GFile *file)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = pg_read_file(file, NULL, &error);

  g_assert_no_error(error);
  return reading->collection->puzzles->len;
}

static void
assert_names(const Desk *desk, const char *expected_name, const char *expected_suggestion)
{
  g_autofree char *name = pg_storage_dup_name(desk->storage);
  g_autofree char *suggestion = pg_storage_suggest_file_name(desk->storage);

  g_assert_cmpstr(name, ==, expected_name);
  g_assert_cmpstr(suggestion, ==, expected_suggestion);
}

static void
test_a_save_gives_the_document_its_file(void)
{
  g_auto(Desk) desk = set_up();

  assert_names(&desk, "Untitled", "Untitled.popgrid");
  g_assert_false(pg_storage_can_save_back(desk.storage));
  pg_storage_save(desk.storage, desk.file);
  finish_saving(&desk);
  g_assert_cmpuint(count_saved_puzzles(desk.file), ==, 1);
  g_assert_false(pg_document_is_modified(desk.document));
  g_assert_true(pg_storage_can_save_back(desk.storage));
  assert_names(&desk, "week.popgrid", "week.popgrid");
}

static void
test_an_edit_during_a_save_stays_unsaved(void)
{
  g_auto(Desk) desk = set_up();

  pg_storage_save(desk.storage, desk.file);
  append_mines(desk.document, "*");
  finish_saving(&desk);
  g_assert_cmpuint(count_saved_puzzles(desk.file), ==, 1);
  g_assert_true(pg_document_is_modified(desk.document));
}

static void
test_saves_take_turns(void)
{
  g_auto(Desk) desk = set_up();
  const int *saves = count_signal(desk.storage, "saved");

  pg_storage_save(desk.storage, desk.file);
  append_mines(desk.document, "*");
  pg_storage_save(desk.storage, desk.file);
  finish_saving(&desk);
  g_assert_cmpint(*saves, ==, 1);
  g_assert_cmpuint(count_saved_puzzles(desk.file), ==, 2);
  g_assert_false(pg_document_is_modified(desk.document));
}

static void
test_a_failure_names_the_file_and_changes_nothing(void)
{
  g_auto(Desk) desk = set_up();
  g_autoptr(GFile) lost = scratch_file("missing/lost.popgrid", NULL);
  const GString *message = record_message(desk.storage, "failed");
  const int *saves = count_signal(desk.storage, "saved");

  pg_storage_save(desk.storage, lost);
  finish_saving(&desk);
  g_assert_nonnull(strstr(message->str, "“lost.popgrid”"));
  g_assert_cmpint(*saves, ==, 0);
  g_assert_null(pg_storage_get_file(desk.storage));
  g_assert_true(pg_document_is_modified(desk.document));
}

static void
test_a_text_file_lends_its_name(void)
{
  g_auto(Desk) desk = set_up();
  g_autoptr(GFile) text = scratch_file("sample.1.txt", "*.\n");
  g_autoptr(PgReading) reading = pg_read_file(text, NULL, NULL);

  pg_storage_adopt(desk.storage, text, reading);
  assert_rows(pg_document_get_puzzle(desk.document), "*.");
  assert_names(&desk, "sample.1.txt", "sample.1.popgrid");
}

static void
test_a_title_makes_a_plain_file_name(void)
{
  g_auto(Desk) desk = set_up();
  PgCollection *collection = pg_collection_new();

  collection->title = g_strdup("Week 3/4\nv1.2");
  pg_document_reset(desk.document, collection);
  assert_names(&desk, "Week 3/4 v1.2", "Week 3-4 v1.2.popgrid");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/storage/a-save-gives-the-document-its-file",
                  test_a_save_gives_the_document_its_file);
  g_test_add_func("/storage/an-edit-during-a-save-stays-unsaved",
                  test_an_edit_during_a_save_stays_unsaved);
  g_test_add_func("/storage/saves-take-turns", test_saves_take_turns);
  g_test_add_func("/storage/a-failure-names-the-file-and-changes-nothing",
                  test_a_failure_names_the_file_and_changes_nothing);
  g_test_add_func("/storage/a-text-file-lends-its-name", test_a_text_file_lends_its_name);
  g_test_add_func("/storage/a-title-makes-a-plain-file-name", test_a_title_makes_a_plain_file_name);
  return g_test_run();
}
