#include "cli/write-pages.h"

#include "cli/cli.h"

#include <glib-unix.h>

enum {
  PROGRESS_MILLISECONDS = 500
};

/* A worker writes, so that the main loop can show progress and turn a signal into a cancel. */
typedef struct {
  PgPagesWriter write;
  const PgPages *pages;
  GFile *file;
  PgProgress progress;
  GCancellable *cancellable;
  GError *error;
  int finished; /* Atomic. */
  int signal;
  gboolean showed_progress;
} Job;

typedef struct {
  Job *job;
  int signal;
  guint source;
} Watch;

static gpointer
work(gpointer data)
{
  Job *job = data;

  job->write(job->pages, job->file, &job->progress, job->cancellable, &job->error);
  g_atomic_int_set(&job->finished, TRUE);
  g_main_context_wakeup(NULL);
  return NULL;
}

static gboolean
on_signal(gpointer data)
{
  const Watch *watch = data;

  watch->job->signal = watch->signal;
  g_cancellable_cancel(watch->job->cancellable);
  return G_SOURCE_CONTINUE;
}

static gboolean
show_progress(gpointer data)
{
  Job *job = data;

  if (isatty(STDERR_FILENO)) {
    g_printerr("\r" PG_CLI_NAME ": %3.0f%%", 100 * pg_progress_get(&job->progress));
    job->showed_progress = TRUE;
  }
  return G_SOURCE_CONTINUE;
}

/* As SIGHUP is under nohup. */
static gboolean
is_ignored(int number)
{
  struct sigaction action;

  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static void
run_job(Job *job)
{
  Watch watches[] = {{job, SIGINT}, {job, SIGTERM}, {job, SIGHUP}};
  guint timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, job);
  GThread *worker;

  for (gsize i = 0; i < G_N_ELEMENTS(watches); i++) {
    if (!is_ignored(watches[i].signal))
      watches[i].source = g_unix_signal_add(watches[i].signal, on_signal, &watches[i]);
  }
  worker = g_thread_new("export", work, job);
  while (!g_atomic_int_get(&job->finished))
    g_main_context_iteration(NULL, TRUE);
  g_thread_join(worker);

  g_source_remove(timer);
  for (gsize i = 0; i < G_N_ELEMENTS(watches); i++)
    g_clear_handle_id(&watches[i].source, g_source_remove);
  if (job->showed_progress)
    g_printerr("\r\033[K");
  /* The drafts are gone, and the signal has its usual effect again. */
  if (job->signal != 0 && raise(job->signal) != 0)
    g_debug("The signal could not be passed on");
}

gboolean
pg_cli_write_pages(PgPagesWriter write, const PgPages *pages, GFile *file, const char *path)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Job job = {.write = write, .pages = pages, .file = file, .cancellable = cancellable};

  run_job(&job);
  if (job.error == NULL)
    return TRUE;
  pg_cli_say(path, 0, "%s", job.error->message);
  g_error_free(job.error);
  return FALSE;
}
