#include "cli/job.h"

#include "cli/cli.h"

#include <glib-unix.h>

enum {
  PROGRESS_MILLISECONDS = 250
};

typedef struct {
  const PgCliJob *job;
  GCancellable *cancellable;
  PgProgress progress;
  int finished; /* Atomic. */
  int signal;
  gboolean showed_progress;
} Running;

typedef struct {
  Running *running;
  int signal;
  guint source;
} Watch;

static gpointer
work(gpointer data)
{
  Running *running = data;

  running->job->work(running->job->data, running->cancellable, &running->progress);
  g_atomic_int_set(&running->finished, TRUE);
  g_main_context_wakeup(NULL);
  return NULL;
}

static gboolean
on_signal(gpointer data)
{
  const Watch *watch = data;

  watch->running->signal = watch->signal;
  g_cancellable_cancel(watch->running->cancellable);
  return G_SOURCE_CONTINUE;
}

static gboolean
show_progress(gpointer data)
{
  Running *running = data;

  if (isatty(STDERR_FILENO)) {
    const PgCliJob *job = running->job;
    double percent = 100 * pg_progress_get(&running->progress);
    g_autofree char *line = job->describe != NULL ? job->describe(job->data, percent)
                                                  : g_strdup_printf("%3.0f%%", percent);

    g_printerr("\r" PG_CLI_NAME ": %s\033[K", line);
    running->showed_progress = TRUE;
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

void
pg_cli_run_job(const PgCliJob *job)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Running running = {.job = job, .cancellable = cancellable};
  Watch watches[] = {{&running, SIGINT}, {&running, SIGTERM}, {&running, SIGHUP}};
  guint timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, &running);
  GThread *worker;

  for (gsize i = 0; i < G_N_ELEMENTS(watches); i++) {
    if (!is_ignored(watches[i].signal))
      watches[i].source = g_unix_signal_add(watches[i].signal, on_signal, &watches[i]);
  }
  worker = g_thread_new("job", work, &running);
  while (!g_atomic_int_get(&running.finished))
    g_main_context_iteration(NULL, TRUE);
  g_thread_join(worker);

  g_source_remove(timer);
  for (gsize i = 0; i < G_N_ELEMENTS(watches); i++)
    g_clear_handle_id(&watches[i].source, g_source_remove);
  if (running.showed_progress)
    g_printerr("\r\033[K");
  if (running.signal != 0 && raise(running.signal) != 0)
    g_debug("The signal could not be passed on");
}
