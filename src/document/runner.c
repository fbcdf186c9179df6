#include "document/runner.h"

#include "document/signals.h"

#include <sys/resource.h>

enum {
  POLL_MILLISECONDS = 200,
  BACKGROUND_NICENESS = 10,
  EXIT_WAIT_SECONDS = 10, /* A disk that does not answer must not keep the program for ever. */
};

typedef struct {
  const PgJob *job;
  gpointer input;
  GCancellable *cancellable;
  PgProgress progress;
  PgJobDone done;
  gpointer user_data;
  PgRunner *runner; /* NULL once it has been released. Only the main loop uses this. */
} Run;

struct _PgRunner {
  GObject parent_instance;

  Run *current; /* The run whose result counts, or NULL. The runner owns it until it is launched. */
  Run *launched; /* The run that has a worker, or NULL. Unless it is `current`, it is cancelled. */
  guint poll_source;
  gboolean progress_shown;
};

G_DEFINE_FINAL_TYPE(PgRunner, pg_runner, G_TYPE_OBJECT)

static guint progress_signal;

/* The runs of the whole process that may have files to remove, cancelled or not. */
static struct {
  GMutex lock;
  GCond one_left;
  GSList *runs;
  gboolean shut_down;
} writers;

/* Returns FALSE if the process is on its way out. */
static gboolean
enter_writers(Run *run)
{
  gboolean may_work;

  g_mutex_lock(&writers.lock);
  may_work = !writers.shut_down;
  if (may_work)
    writers.runs = g_slist_prepend(writers.runs, run);
  g_mutex_unlock(&writers.lock);
  return may_work;
}

static void
leave_writers(Run *run)
{
  g_mutex_lock(&writers.lock);
  writers.runs = g_slist_remove(writers.runs, run);
  g_cond_broadcast(&writers.one_left);
  g_mutex_unlock(&writers.lock);
}

void
pg_runners_shut_down(void)
{
  gint64 end_time = g_get_monotonic_time() + EXIT_WAIT_SECONDS * G_TIME_SPAN_SECOND;

  g_mutex_lock(&writers.lock);
  writers.shut_down = TRUE;
  for (GSList *link = writers.runs; link != NULL; link = link->next)
    g_cancellable_cancel(((Run *)link->data)->cancellable);
  while (writers.runs != NULL && g_cond_wait_until(&writers.one_left, &writers.lock, end_time))
    continue;
  g_mutex_unlock(&writers.lock);
}

static void
free_run(gpointer data)
{
  Run *run = data;

  run->job->free_input(run->input);
  g_object_unref(run->cancellable);
  g_free(run);
}

static void
work(GTask *task)
{
  Run *run = g_task_get_task_data(task);
  GError *error = NULL;
  gpointer result = run->job->work(run->input, run->cancellable, &run->progress, &error);

  if (run->job->writes_files)
    leave_writers(run);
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
  Run *run = data;

  if (g_cancellable_is_cancelled(cancellable) || (run->job->writes_files && !enter_writers(run)))
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The job was never begun");
  /* This thread is shared with other tasks, and could not get its priority back. */
  else if (run->job->is_background)
    g_thread_join(g_thread_new("background", work_nicely, task));
  else
    work(task);
}

static void
forget_current(PgRunner *self)
{
  self->current = NULL;
  g_clear_handle_id(&self->poll_source, g_source_remove);
  if (self->progress_shown) {
    self->progress_shown = FALSE;
    g_signal_emit(self, progress_signal, 0);
  }
}

static void launch_if_free(PgRunner *self);

static void
on_task_finished(GObject *source, GAsyncResult *async_result, gpointer user_data)
{
  const Run *run = user_data;
  PgRunner *self = run->runner;
  g_autoptr(GError) error = NULL;
  gpointer result;

  if (self == NULL)
    return;
  self->launched = NULL;
  if (run != self->current) {
    launch_if_free(self);
    return;
  }
  result = g_task_propagate_pointer(G_TASK(async_result), &error);
  forget_current(self);
  run->done(result, error, run->user_data);
}

/* A cancelled run holds its memory until it leaves, so quick edits must not start runs beside it.
 */
static void
launch_if_free(PgRunner *self)
{
  g_autoptr(GTask) task = NULL;

  if (self->launched != NULL || self->current == NULL)
    return;
  self->launched = self->current;
  /* No source object: the task would keep the runner alive, and releasing it must cancel. */
  task = g_task_new(NULL, self->launched->cancellable, on_task_finished, self->launched);
  g_task_set_task_data(task, self->launched, free_run);
  g_task_run_in_thread(task, work_in_thread);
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
  Run *run = g_new(Run, 1);

  *run =
      (Run){job, input, g_cancellable_new(), .done = done, .user_data = user_data, .runner = self};
  pg_runner_cancel(self);
  self->current = run;
  self->poll_source = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
  launch_if_free(self);
}

void
pg_runner_cancel(PgRunner *self)
{
  if (self->current == NULL)
    return;
  if (self->current == self->launched)
    g_cancellable_cancel(self->current->cancellable);
  else
    free_run(self->current);
  forget_current(self);
}

gboolean
pg_runner_is_running(PgRunner *self)
{
  return self->current != NULL;
}

double
pg_runner_get_progress(PgRunner *self)
{
  return self->current != NULL ? pg_progress_get(&self->current->progress) : 0;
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
  if (self->launched != NULL)
    self->launched->runner = NULL;
  self->launched = NULL;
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
