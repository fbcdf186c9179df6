/* Writing puzzles in a format, for the commands that print puzzles. */
#include "cli/cli.h"

#include "base/safe-write.h"
#include "base/streams.h"
#include "cli/job.h"

#include <glib/gi18n.h>

typedef struct {
  GFile *file;
  GBytes *contents;
  GError **error;
} WriteJob;

GBytes *
pg_cli_encode(const PgFormat *format, const PgCollection *collection)
{
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  GBytes *contents = pg_write_bytes(format, collection, losses, NULL, &error);

  if (contents == NULL) {
    pg_cli_say(NULL, 0, "%s", error->message);
    return NULL;
  }
  for (guint i = 0; i < losses->len; i++)
    pg_cli_say(NULL, 0, "%s", (const char *)losses->pdata[i]);
  return contents;
}

static void
write_safely(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  const WriteJob *job = data;

  pg_write_file_safely(job->file, job->contents, cancellable, job->error);
}

/* The file is written in a job, so that Ctrl+C waits until the temporary file is removed. */
static gboolean
write_file(const char *path, GBytes *contents)
{
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GError) error = NULL;

  pg_cli_run_job(&(PgCliJob){write_safely, &(WriteJob){file, contents, &error}});
  if (error != NULL)
    pg_cli_say(path, 0, "%s", error->message);
  return error == NULL;
}

PgExit
pg_cli_write(const PgFormat *format, GBytes *contents, const char *path)
{
  gboolean written = FALSE;

  if (*path == '\0')
    pg_cli_say(NULL, 0, _("The name of the output is empty"));
  else if (pg_path_is_stream(path))
    written = pg_cli_write_stream(path, contents, format->binary ? format->id : NULL);
  else
    written = write_file(path, contents);
  return written ? PG_EXIT_DONE : PG_EXIT_BAD_INPUT;
}
