/* Runs one job at a time on a worker thread. Starting a job cancels the one before, whose result is
 * dropped, and so does releasing the runner. The new job begins once the cancelled one has left. */
#pragma once

#include "core/progress.h"

#include <gio/gio.h>

typedef struct {
  /* Runs on the worker. Returns NULL with an error, or without one when cancelled. */
  gpointer (*work)(gconstpointer input, GCancellable *cancellable, PgProgress *progress,
                   GError **error);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
  /* For a search, which may fill every core: its threads give way to the window's. */
  gboolean is_background;
  /* For a job that has temporary files or programs to clean up: the process waits for it at exit.
   */
  gboolean writes_files;
} PgJob;

/* Runs on the main loop, and owns `result`. Exactly one of `result` and `error` is set. */
typedef void (*PgJobDone)(gpointer result, const GError *error, gpointer user_data);

/* Signal "progress": a job that is taking long is still running, or has just ended. */
#define PG_TYPE_RUNNER (pg_runner_get_type())
G_DECLARE_FINAL_TYPE(PgRunner, pg_runner, PG, RUNNER, GObject)

PgRunner *pg_runner_new(void);
/* Takes over `input`. */
void pg_runner_start(PgRunner *self, const PgJob *job, gpointer input, PgJobDone done,
                     gpointer user_data);
void pg_runner_cancel(PgRunner *self);

gboolean pg_runner_is_running(PgRunner *self);
/* From 0 to 1. */
double pg_runner_get_progress(PgRunner *self);

/* For a process that is about to exit: cancels every job that `writes_files`, and blocks until they
 * have cleaned up. No such job begins after this. */
void pg_runners_shut_down(void);
