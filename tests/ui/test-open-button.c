#include "studio/lessons.h"
#include "ui/files/open-button.h"
#include "ui/files/recent.h"
#include "ui/stage.h"

static void
open_as_file(Stage *stage, const char *name)
{
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_tmp_dir(), name, NULL);
  g_autoptr(PgSource) source = pg_source_new_for_file(file);
  g_autoptr(PgReading) reading = pg_reading_new(&pg_format_popgrid);

  g_ptr_array_add(reading->collection->puzzles, mines(".*"));
  g_ptr_array_add(reading->collection->puzzles, mines("*."));
  pg_storage_adopt_source(pg_studio_get_storage(stage->studio), source, reading);
}

static void
assert_last_document(const char *name, guint index)
{
  guint shown;
  g_autoptr(PgSource) source = pg_recent_dup_last_document(&shown);

  g_assert_cmpstr(source->name, ==, name);
  g_assert_cmpuint(shown, ==, index);
}

static void
test_a_file_is_recorded_until_the_list_is_cleared(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_OPEN_BUTTON, NULL);

  g_assert_false(stage_is_enabled(stage, "clear-recent"));
  open_as_file(stage, "week.popgrid");
  assert_last_document("week.popgrid", 0);
  g_assert_false(pg_recent_is_first_start());
  pg_document_show(stage->document, 1);
  pg_recent_remember_document(stage->studio);
  assert_last_document("week.popgrid", 1);

  stage_settle(stage);
  stage_activate(stage, "clear-recent", NULL);
  pg_recent_remember_document(stage->studio);
  assert_last_document("Examples", 0);
}

static void
test_an_untitled_document_leaves_the_record(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_OPEN_BUTTON, NULL);
  g_autoptr(PgPuzzle) puzzle = mines("..");

  pg_document_reset(stage->document, pg_lesson_to_collection(pg_lessons[0]));
  pg_recent_remember_document(stage->studio);
  pg_storage_start_with(pg_studio_get_storage(stage->studio), puzzle);
  assert_last_document("Flood Fill", 0);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/open-button/file", test_a_file_is_recorded_until_the_list_is_cleared);
  g_test_add_func("/open-button/untitled", test_an_untitled_document_leaves_the_record);
  return g_test_run();
}
