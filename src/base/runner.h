/* Runs one job at a time on a worker thread, and hands its result to the main loop.
 *
 * Starting a job cancels the one before, whose result is dropped, and so does releasing the runner.
 * The new job begins once the cancelled one has returned, so quick edits do not pile up work. */
#pragma once

#include "base/progress.h"

#include <gio/gio.h>

/* Each lane has threads of its own, so that a job never waits for one of another lane. */
typedef enum {
  PG_LANE_FOREGROUND, /* What the user is waiting for, such as an answer or a save. */
  PG_LANE_SEARCH,     /* May fill every core, so its threads have a lower priority. */
  PG_LANE_THUMBNAIL,  /* One of many small jobs, which take turns. */
} PgLane;

typedef struct {
  /* Runs on the worker. Returns NULL with an error, or without one when cancelled. */
  gpointer (*work)(gconstpointer input, GCancellable *cancellable, PgProgress *progress,
                   GError **error);
  GDestroyNotify free_input, free_result; /* Either may be called on the worker. */
  PgLane lane;
  /* The job has temporary files or programs to clean up, so the process waits for it at exit. */
  gboolean writes_files;
} PgJob;

/* Runs on the main loop, and owns `result`. At most one of `result` and `error` is set, and one
 * always is unless the job was stopped. */
typedef void (*PgJobDone)(gpointer result, const GError *error, gpointer user_data);

/* Properties: "running", "progress", and "slow" for a job that has run long enough to be shown.
 * Signal "progress": a slow job is still running, or has just ended.
 * A listener to any of these must not start or cancel a job. */
#define PG_TYPE_RUNNER (pg_runner_get_type())
G_DECLARE_FINAL_TYPE(PgRunner, pg_runner, PG, RUNNER, GObject)

PgRunner *pg_runner_new(void);
/* Takes over `input`. */
void pg_runner_start(PgRunner *self, const PgJob *job, gpointer input, PgJobDone done,
                     gpointer user_data);
/* Ends the job early, and drops its result. */
void pg_runner_cancel(PgRunner *self);
/* Ends the job early, and still delivers what it returns. */
void pg_runner_stop(PgRunner *self);

gboolean pg_runner_is_running(PgRunner *self);
/* Whether the latest job, running or delivered, was stopped. */
gboolean pg_runner_was_stopped(PgRunner *self);
/* From 0 to 1. */
double pg_runner_get_progress(PgRunner *self);

/* Calls `clean_up(data)` on a worker, for what is too slow for the main loop and has no result. */
void pg_clean_up_later(GDestroyNotify clean_up, gpointer data);
/* Blocks until those calls and every job that `writes_files` have ended, for up to 10 seconds. */
void pg_wait_for_clean_ups(void);
/* The one wait at exit: cancels every job that `writes_files`, begins no more of them, and waits as
 * above. exit() calls this by itself, so only a process that ends in another way has to. */
void pg_runners_shut_down(void);
