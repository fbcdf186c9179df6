#include "storage-desk.h"

Desk
set_up(void)
{
  Desk desk = {.document = pg_document_new(), .file = scratch_file("week.popgrid", NULL)};

  desk.storage = pg_storage_new(desk.document);
  append_mines(desk.document, ".*");
  return desk;
}

void
tear_down(Desk *desk)
{
  g_assert_finalize_object(desk->storage);
  g_assert_finalize_object(desk->document);
  g_object_unref(desk->file);
}

void
finish_saving(const Desk *desk)
{
  wait_until(!pg_runner_is_running(pg_storage_get_runner(desk->storage)));
}

void
adopt_source(const Desk *desk, PgSource *source)
{
  g_autoptr(PgReading) reading = pg_source_read_job.work(source, NULL, NULL, NULL);

  g_assert_nonnull(reading);
  pg_storage_adopt_source(desk->storage, source, reading);
}

GFile *
open_text(const Desk *desk, const char *text)
{
  GFile *file = scratch_file("board.txt", text);
  g_autoptr(PgSource) source = pg_source_new_for_file(file);

  adopt_source(desk, source);
  return file;
}

void
save_back(const Desk *desk)
{
  pg_storage_save_back(desk->storage);
  finish_saving(desk);
}
