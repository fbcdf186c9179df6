#include "cli/write-pages.h"

#include "cli/cli.h"
#include "cli/job.h"

typedef struct {
  PgPagesWriter write;
  const PgPages *pages;
  GFile *file;
  GError *error;
} Writing;

static void
write_file(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  Writing *writing = data;

  writing->write(writing->pages, writing->file, progress, cancellable, &writing->error);
}

gboolean
pg_cli_write_pages(PgPagesWriter write, const PgPages *pages, GFile *file, const char *path)
{
  Writing writing = {.write = write, .pages = pages, .file = file};

  pg_cli_run_job(&(PgCliJob){write_file, &writing});
  if (writing.error == NULL)
    return TRUE;
  pg_cli_say(path, 0, "%s", writing.error->message);
  g_error_free(writing.error);
  return FALSE;
}
