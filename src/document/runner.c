#include "document/runner.h"

#include "document/signals.h"

#include <sys/resource.h>

enum {
  POLL_MILLISECONDS = 200,
  BACKGROUND_NICENESS = 10,
};

typedef struct {
  const PgJob *job;
  gpointer input;
  PgProgress progress;
  PgJobDone done;
  gpointer user_data;
} Run;

struct _PgRunner {
  GObject parent_instance;

  GTask *task; /* The run whose result counts, or NULL. */
  guint poll_source;
  gboolean progress_shown;
};

G_DEFINE_FINAL_TYPE(PgRunner, pg_runner, G_TYPE_OBJECT)

static guint progress_signal;

static void
free_run(gpointer data)
{
  Run *run = data;

  run->job->free_input(run->input);
  g_free(run);
}

static void
work(GTask *task)
{
  Run *run = g_task_get_task_data(task);
  GError *error = NULL;
  gpointer result =
      run->job->work(run->input, g_task_get_cancellable(task), &run->progress, &error);

  if (error != NULL)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, result, result != NULL ? run->job->free_result : NULL);
}

/* On Linux each thread has its own niceness, which the threads that it starts inherit. */
static gpointer
work_nicely(gpointer task)
{
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + BACKGROUND_NICENESS);
  work(task);
  return NULL;
}

static void
work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  if (g_task_return_error_if_cancelled(task))
    return;
  /* This thread is shared with other tasks, and could not get its priority back. */
  if (run->job->is_background)
    g_thread_join(g_thread_new("background", work_nicely, task));
  else
    work(task);
}

static void
forget_task(PgRunner *self)
{
  g_clear_object(&self->task);
  g_clear_handle_id(&self->poll_source, g_source_remove);
  if (self->progress_shown) {
    self->progress_shown = FALSE;
    g_signal_emit(self, progress_signal, 0);
  }
}

static void
on_task_finished(GObject *source, GAsyncResult *async_result, gpointer user_data)
{
  GTask *task = G_TASK(async_result);
  const Run *run = g_task_get_task_data(task);
  g_autoptr(GError) error = NULL;
  gpointer result;

  /* Only a run that was never cancelled is sure to still have its runner. */
  if (g_cancellable_is_cancelled(g_task_get_cancellable(task)))
    return;
  result = g_task_propagate_pointer(task, &error);
  forget_task(user_data);
  run->done(result, error, run->user_data);
}

static gboolean
on_poll(gpointer user_data)
{
  PgRunner *self = user_data;

  self->progress_shown = TRUE;
  g_signal_emit(self, progress_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
pg_runner_start(PgRunner *self, const PgJob *job, gpointer input, PgJobDone done,
                gpointer user_data)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Run *run = g_new(Run, 1);

  *run = (Run){.job = job, .input = input, .done = done, .user_data = user_data};
  pg_runner_cancel(self);
  /* No source object: the task would keep the runner alive, and releasing it must cancel. */
  self->task = g_task_new(NULL, cancellable, on_task_finished, self);
  self->poll_source = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
  g_task_set_task_data(self->task, run, free_run);
  g_task_run_in_thread(self->task, work_in_thread);
}

void
pg_runner_cancel(PgRunner *self)
{
  if (self->task == NULL)
    return;
  g_cancellable_cancel(g_task_get_cancellable(self->task));
  forget_task(self);
}

gboolean
pg_runner_is_running(PgRunner *self)
{
  return self->task != NULL;
}

double
pg_runner_get_progress(PgRunner *self)
{
  const Run *run;

  if (self->task == NULL)
    return 0;
  run = g_task_get_task_data(self->task);
  return pg_progress_get(&run->progress);
}

PgRunner *
pg_runner_new(void)
{
  return g_object_new(PG_TYPE_RUNNER, NULL);
}

static void
pg_runner_dispose(GObject *object)
{
  PgRunner *self = PG_RUNNER(object);

  self->progress_shown = FALSE;
  pg_runner_cancel(self);
  G_OBJECT_CLASS(pg_runner_parent_class)->dispose(object);
}

static void
pg_runner_class_init(PgRunnerClass *class)
{
  G_OBJECT_CLASS(class)->dispose = pg_runner_dispose;
  progress_signal = pg_signal_new(class, "progress");
}

static void
pg_runner_init(PgRunner *self)
{
}
