#include "cli/write-pages.h"

#include "base/streams.h"
#include "cli/cli.h"
#include "cli/job.h"

typedef struct {
  PgPagesWriter write;
  const PgPages *pages;
  const char *path;
  GBytes *contents; /* For a stream. */
  GError *error;
} Writing;

static void
write_file(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  Writing *writing = data;
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), writing->path);

  writing->write(writing->pages, file, progress, cancellable, &writing->error);
}

/* A stream cannot take back half a picture, and may wait for its reader without end. So it gets the
 * finished bytes after the job, when a signal has nothing left to tidy. */
static void
write_to_memory(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  Writing *writing = data;
  g_autoptr(GFileIOStream) opened = NULL;
  g_autoptr(GFile) file = g_file_new_tmp("popgrid-XXXXXX", &opened, &writing->error);

  if (file == NULL)
    return;
  g_clear_object(&opened);
  if (writing->write(writing->pages, file, progress, cancellable, &writing->error))
    writing->contents = g_file_load_bytes(file, cancellable, NULL, &writing->error);
  g_file_delete(file, NULL, NULL);
}

gboolean
pg_cli_write_pages(PgPagesWriter write, const PgPages *pages, PgPictureFormat format,
                   const char *path)
{
  Writing writing = {.write = write, .pages = pages, .path = path};

  pg_cli_run_job(&(PgCliJob){pg_path_is_stream(path) ? write_to_memory : write_file, &writing});

  g_autoptr(GBytes) contents = writing.contents;
  g_autoptr(GError) error = writing.error;

  if (error != NULL) {
    pg_cli_say(path, 0, "%s", error->message);
    return FALSE;
  }
  return contents == NULL ||
         pg_cli_write_stream(path, contents,
                             format != PG_PICTURE_SVG ? pg_picture_extensions[format] : NULL);
}
