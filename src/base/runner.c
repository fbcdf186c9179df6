#include "base/runner.h"

#include "base/priority.h"
#include "base/properties.h"
#include "base/signals.h"

#include <stdlib.h>

enum {
  POLL_MILLISECONDS = 200,
  THUMBNAIL_THREADS = 2,
  EXIT_WAIT_SECONDS = 10, /* A disk that does not answer must not delay the exit for ever. */
};

typedef struct {
  const PgJob *job;
  gpointer input;
  GCancellable *cancellable;
  int is_dropped; /* Atomic. A stopped run is cancelled too, but its result is wanted. */
  PgProgress progress;
  PgJobDone done;
  gpointer user_data;
  PgRunner *runner; /* NULL once the runner is released. Only the main loop uses this field. */
} Run;

typedef struct {
  GDestroyNotify function;
  gpointer data;
} CleanUp;

struct _PgRunner {
  GObject parent_instance;

  Run *current; /* The run whose result counts, or NULL. The runner owns it until it is launched. */
  Run *launched; /* The run that has a worker, or NULL. Unless it is `current`, it is cancelled. */
  guint poll_source;
  gboolean progress_shown, stopped;
};

G_DEFINE_FINAL_TYPE(PgRunner, pg_runner, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  PROP_SLOW,
  PROP_PROGRESS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint progress_signal;

/* The work that the process waits for at exit. */
static struct {
  GMutex lock;
  GCond one_ended;
  GSList *writers; /* The Runs of jobs that `writes_files`, cancelled or not. */
  guint clean_ups;
  gboolean shut_down, waits_at_exit;
} unfinished;

static void
lock_unfinished(void)
{
  g_mutex_lock(&unfinished.lock);
  if (!unfinished.waits_at_exit)
    unfinished.waits_at_exit = atexit(pg_runners_shut_down) == 0;
}

static void
unlock_unfinished(void)
{
  g_cond_broadcast(&unfinished.one_ended);
  g_mutex_unlock(&unfinished.lock);
}

/* Returns FALSE if the process has begun to exit. */
static gboolean
enter_writers(Run *run)
{
  lock_unfinished();

  gboolean may_work = !unfinished.shut_down;
  if (may_work)
    unfinished.writers = g_slist_prepend(unfinished.writers, run);
  unlock_unfinished();
  return may_work;
}

static void
leave_writers(Run *run)
{
  lock_unfinished();
  unfinished.writers = g_slist_remove(unfinished.writers, run);
  unlock_unfinished();
}

static void
clean_up_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const CleanUp *clean_up = data;

  clean_up->function(clean_up->data);
  g_task_return_boolean(task, TRUE);
  lock_unfinished();
  unfinished.clean_ups--;
  unlock_unfinished();
}

void
pg_clean_up_later(GDestroyNotify clean_up, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

  lock_unfinished();
  unfinished.clean_ups++;
  unlock_unfinished();
  g_task_set_task_data(task, g_memdup2(&(CleanUp){clean_up, data}, sizeof(CleanUp)), g_free);
  g_task_run_in_thread(task, clean_up_in_thread);
}

void
pg_wait_for_clean_ups(void)
{
  gint64 end_time = g_get_monotonic_time() + EXIT_WAIT_SECONDS * G_TIME_SPAN_SECOND;

  lock_unfinished();
  while ((unfinished.writers != NULL || unfinished.clean_ups > 0) &&
         g_cond_wait_until(&unfinished.one_ended, &unfinished.lock, end_time))
    continue;
  unlock_unfinished();
}

void
pg_runners_shut_down(void)
{
  lock_unfinished();
  unfinished.shut_down = TRUE;
  for (GSList *link = unfinished.writers; link != NULL; link = link->next)
    g_cancellable_cancel(((Run *)link->data)->cancellable);
  unlock_unfinished();
  pg_wait_for_clean_ups();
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
  gpointer result = NULL;

  if (g_atomic_int_get(&run->is_dropped) || (run->job->writes_files && !enter_writers(run)))
    g_set_error_literal(&error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The job was never begun");
  else
    result = run->job->work(run->input, run->cancellable, &run->progress, &error);

  if (run->job->writes_files)
    leave_writers(run);
  if (error != NULL)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, result, result != NULL ? run->job->free_result : NULL);
}

static void
work_in_foreground(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  work(task);
}

/* A thread cannot get its priority back, so a search has a thread to itself. */
static gpointer
work_on_search(gpointer task)
{
  pg_lower_thread_priority();
  work(task);
  g_object_unref(task);
  return NULL;
}

static void
work_on_thumbnail(gpointer task, gpointer user_data)
{
  work(task);
  g_object_unref(task);
}

static void
enter_lane(GTask *task, PgLane lane)
{
  static GThreadPool *thumbnails;

  switch (lane) {
  case PG_LANE_FOREGROUND:
    g_task_run_in_thread(task, work_in_foreground);
    break;
  case PG_LANE_SEARCH:
    g_thread_unref(g_thread_new("search", work_on_search, g_object_ref(task)));
    break;
  case PG_LANE_THUMBNAIL:
    if (thumbnails == NULL)
      thumbnails = g_thread_pool_new(work_on_thumbnail, NULL, THUMBNAIL_THREADS, FALSE, NULL);
    g_thread_pool_push(thumbnails, g_object_ref(task), NULL);
    break;
  }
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
  pg_notify_changed(self);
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

static void
launch_if_free(PgRunner *self)
{
  g_autoptr(GTask) task = NULL;

  if (self->launched != NULL || self->current == NULL)
    return;
  self->launched = self->current;
  /* The task has no source object, as it would keep a released runner from cancelling its job. */
  task = g_task_new(NULL, NULL, on_task_finished, self->launched);
  g_task_set_task_data(task, self->launched, free_run);
  enter_lane(task, self->launched->job->lane);
}

static gboolean
on_poll(gpointer user_data)
{
  PgRunner *self = user_data;

  self->progress_shown = TRUE;
  pg_notify_changed(self);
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
  g_object_freeze_notify(G_OBJECT(self));
  pg_runner_cancel(self);
  self->current = run;
  self->stopped = FALSE;
  self->poll_source = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
  launch_if_free(self);
  pg_notify_changed(self);
  g_object_thaw_notify(G_OBJECT(self));
}

void
pg_runner_cancel(PgRunner *self)
{
  if (self->current == NULL)
    return;
  g_atomic_int_set(&self->current->is_dropped, TRUE);
  g_cancellable_cancel(self->current->cancellable);
  if (self->current != self->launched)
    free_run(self->current);
  forget_current(self);
}

void
pg_runner_stop(PgRunner *self)
{
  if (self->current == NULL)
    return;
  self->stopped = TRUE;
  g_cancellable_cancel(self->current->cancellable);
}

gboolean
pg_runner_was_stopped(PgRunner *self)
{
  return self->stopped;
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
pg_runner_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgRunner *self = PG_RUNNER(object);

  switch (id) {
  case PROP_RUNNING:
    g_value_set_boolean(value, pg_runner_is_running(self));
    break;
  case PROP_SLOW:
    g_value_set_boolean(value, self->progress_shown);
    break;
  case PROP_PROGRESS:
    g_value_set_double(value, pg_runner_get_progress(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_runner_class_init(PgRunnerClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_runner_get_property;
  object_class->dispose = pg_runner_dispose;

  properties[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SLOW] = g_param_spec_boolean("slow", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double("progress", NULL, NULL, 0, 1, 0, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  progress_signal = pg_signal_new(class, "progress");
}

static void
pg_runner_init(PgRunner *self)
{
}
