#include "storage-desk.h"

#include <string.h>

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
  g_autoptr(PgSource) source = pg_source_new_for_file(text);

  adopt_source(&desk, source);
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

static void
test_the_added_extension_replaces_nothing_unasked(void)
{
  g_auto(Desk) desk = set_up();
  g_autoptr(GFile) chosen = scratch_file("50% é.txt", NULL);
  g_autoptr(GFile) taken = scratch_file("50% é.txt.popgrid", "old");
  const GString *name = record_message(desk.storage, "name-taken");

  pg_storage_save(desk.storage, chosen);
  finish_saving(&desk);
  g_assert_true(g_str_has_suffix(name->str, ".txt.popgrid"));
  assert_contents(taken, "old");
  pg_storage_overwrite(desk.storage);
  finish_saving(&desk);
  g_assert_cmpuint(count_saved_puzzles(taken), ==, 1);
  g_assert_cmpuint(count_scratch_files(), ==, 1);
}

static void
test_waiting_saves_keep_their_targets(void)
{
  g_auto(Desk) desk = set_up();
  g_autoptr(GFile) second = scratch_file("second.popgrid", NULL);
  g_autoptr(GFile) third = scratch_file("third.POPGRID", NULL);

  pg_storage_save(desk.storage, desk.file);
  pg_storage_save(desk.storage, second);
  pg_storage_save(desk.storage, third);
  pg_storage_save_back(desk.storage);
  finish_saving(&desk);
  g_assert_cmpuint(count_scratch_files(), ==, 3);
  g_assert_true(g_file_equal(pg_storage_get_file(desk.storage), third));
}

static void
test_saving_back_follows_a_running_save_as(void)
{
  g_auto(Desk) desk = set_up();
  g_autoptr(GFile) old = open_text(&desk, "*.\n");
  g_autoptr(GFile) lost = scratch_file("missing/lost.popgrid", NULL);

  pg_storage_save(desk.storage, lost);
  append_mines(desk.document, "*");
  save_back(&desk);
  g_assert_true(pg_document_is_modified(desk.document));

  pg_storage_save(desk.storage, desk.file);
  append_mines(desk.document, "*");
  save_back(&desk);
  g_assert_cmpuint(count_saved_puzzles(desk.file), ==, 3);
  assert_contents(old, "*.\n");
}

static void
test_a_cancel_after_the_rename_is_too_late(void)
{
  g_auto(Desk) desk = set_up();
  const int *saves = count_signal(desk.storage, "saved");

  pg_storage_save(desk.storage, desk.file);
  /* Without the main loop, which would learn of it. */
  while (!g_file_query_exists(desk.file, NULL))
    g_thread_yield();
  pg_storage_cancel(desk.storage);
  finish_saving(&desk);
  g_assert_cmpint(*saves, ==, 1);
  g_assert_false(pg_document_is_modified(desk.document));
}

static void
test_a_cancelled_save_tells_the_truth(void)
{
  g_auto(Desk) desk = set_up();
  const int *failures = count_signal(desk.storage, "failed");
  const int *saves = count_signal(desk.storage, "saved");
  const int *cancels = count_signal(desk.storage, "cancelled");

  pg_storage_save(desk.storage, desk.file);
  pg_storage_cancel(desk.storage);
  finish_saving(&desk);
  g_assert_cmpint(*cancels, ==, pg_document_is_modified(desk.document));
  g_assert_cmpint(*saves + *cancels, ==, 1);
  g_assert_cmpint(*failures, ==, 0);
  g_assert_cmpuint(count_scratch_files(), ==, pg_document_is_modified(desk.document) ? 0 : 1);
}

static void
test_a_stream_is_unsaved_work(void)
{
  g_auto(Desk) desk = set_up();
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data("*.\n", -1, NULL);
  g_autoptr(PgSource) source = pg_source_new_for_stream(stream, "Stream");

  adopt_source(&desk, source);
  g_assert_true(pg_document_is_modified(desk.document));
  g_assert_false(pg_storage_can_save_back(desk.storage));
  pg_storage_save(desk.storage, desk.file);
  finish_saving(&desk);
  g_assert_false(pg_document_is_modified(desk.document));
}

static void
test_the_origin_carries_over(void)
{
  g_auto(Desk) before = set_up();
  g_auto(Desk) after = set_up();
  g_autoptr(GFile) file = open_text(&before, "*.\n");
  g_autoptr(GVariant) origin = pg_storage_dup_origin(before.storage);
  const int *conflicts = count_signal(after.storage, "conflict");

  pg_storage_restore_origin(after.storage, origin);
  save_back(&after);
  assert_contents(file, ".*\n");
  g_assert_cmpint(*conflicts, ==, 0);

  pg_storage_restore_origin(after.storage, origin);
  save_back(&after);
  g_assert_cmpint(*conflicts, ==, 1);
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
  g_test_add_func("/storage/the-added-extension-replaces-nothing-unasked",
                  test_the_added_extension_replaces_nothing_unasked);
  g_test_add_func("/storage/waiting-saves-keep-their-targets",
                  test_waiting_saves_keep_their_targets);
  g_test_add_func("/storage/saving-back-follows-a-running-save-as",
                  test_saving_back_follows_a_running_save_as);
  g_test_add_func("/storage/a-cancel-after-the-rename-is-too-late",
                  test_a_cancel_after_the_rename_is_too_late);
  g_test_add_func("/storage/a-cancelled-save-tells-the-truth",
                  test_a_cancelled_save_tells_the_truth);
  g_test_add_func("/storage/a-stream-is-unsaved-work", test_a_stream_is_unsaved_work);
  g_test_add_func("/storage/the-origin-carries-over", test_the_origin_carries_over);
  return g_test_run();
}
