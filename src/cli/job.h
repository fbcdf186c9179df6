/* Runs a long job on a worker, so that the main loop can show progress and catch signals. */
#pragma once

#include "base/progress.h"

#include <gio/gio.h>

typedef struct {
  void (*work)(gpointer data, GCancellable *cancellable, PgProgress *progress);
  gpointer data;
  /* A line for a terminal. Called on the main thread while the work goes on. Without it, the
   * line is the percentage. */
  char *(*describe)(gpointer data, double percent);
} PgCliJob;

/* SIGINT, SIGTERM and SIGHUP cancel the work, and have their usual effect once it has tidied up. */
void pg_cli_run_job(const PgCliJob *job);
