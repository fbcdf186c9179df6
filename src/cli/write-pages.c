#include "cli/write-pages.h"

#include "cli/cli.h"
#include "cli/job.h"

typedef struct {
  PgPagesWriter write;
  const PgPages *pages;
  GFile *file;
  PgProgress progress;
  GError *error;
} Writing;

static void
write_file(gpointer data, GCancellable *cancellable)
{
  Writing *writing = data;

  writing->write(writing->pages, writing->file, &writing->progress, cancellable, &writing->error);
}

static char *
describe_progress(gpointer writing)
{
  return g_strdup_printf("%3.0f%%", 100 * pg_progress_get(&((Writing *)writing)->progress));
}

gboolean
pg_cli_write_pages(PgPagesWriter write, const PgPages *pages, GFile *file, const char *path)
{
  Writing writing = {.write = write, .pages = pages, .file = file};

  pg_cli_run_job(&(PgCliJob){write_file, describe_progress, &writing});
  if (writing.error == NULL)
    return TRUE;
  pg_cli_say(path, 0, "%s", writing.error->message);
  g_error_free(writing.error);
  return FALSE;
}
