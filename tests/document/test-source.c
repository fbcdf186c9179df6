#include "base/error.h"
#include "document/storage/source.h"
#include "support/fixtures.h"

static PgReading *
read_source(PgSource *source, GError **error)
{
  return pg_source_read_job.work(source, NULL, NULL, error);
}

static void
test_reads_a_file(void)
{
  g_autoptr(GFile) file = scratch_file("board.txt", ".*\n..\n");
  g_autoptr(PgSource) source = pg_source_new_for_file(file);
  g_autoptr(PgReading) reading = read_source(source, NULL);

  g_assert_cmpstr(source->name, ==, "board.txt");
  assert_rows(pg_collection_get(reading->collection, 0), ".*/..");
}

static void
test_a_missing_file_is_an_error(void)
{
  g_autoptr(GFile) file = scratch_file("caf\xe9.txt", NULL);
  g_autoptr(PgSource) source = pg_source_new_for_file(file);
  g_autoptr(GError) error = NULL;

  g_assert_null(read_source(source, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true(g_utf8_validate(source->name, -1, NULL));
}

static void
test_a_stream_can_be_read_again_with_a_kind(void)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data("..\n..\n", -1, NULL);
  g_autoptr(PgSource) source = pg_source_new_for_stream(stream, "Stream");
  g_autoptr(PgReading) first = read_source(source, NULL);
  g_autoptr(PgReading) reading = NULL;

  g_assert_true(pg_collection_get(first->collection, 0)->kind == &pg_mines_kind);
  source->kind = &pg_puyo_kind;
  reading = read_source(source, NULL);
  g_assert_true(pg_collection_get(reading->collection, 0)->kind == &pg_puyo_kind);
}

static void
test_an_endless_stream_meets_the_limit(void)
{
  g_autoptr(GFile) zeros = g_file_new_for_path("/dev/zero");
  g_autoptr(GFileInputStream) stream = g_file_read(zeros, NULL, NULL);
  g_autoptr(PgSource) source = pg_source_new_for_stream(G_INPUT_STREAM(stream), "Stream");
  g_autoptr(GError) error = NULL;

  g_assert_null(read_source(source, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_LIMIT);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/source/reads-a-file", test_reads_a_file);
  g_test_add_func("/source/a-missing-file-is-an-error", test_a_missing_file_is_an_error);
  g_test_add_func("/source/a-stream-can-be-read-again-with-a-kind",
                  test_a_stream_can_be_read_again_with_a_kind);
  g_test_add_func("/source/an-endless-stream-meets-the-limit",
                  test_an_endless_stream_meets_the_limit);
  return g_test_run();
}
