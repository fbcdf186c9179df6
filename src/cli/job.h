/* Runs a long job on a worker, so that the main loop can show progress and catch signals. */
#pragma once

#include <gio/gio.h>

typedef struct {
  void (*work)(gpointer data, GCancellable *cancellable);
  /* A line for a terminal. Called on the main thread while the work goes on. */
  char *(*describe)(gpointer data);
  gpointer data;
} PgCliJob;

/* SIGINT, SIGTERM and SIGHUP cancel the work, and have their usual effect once it has tidied up. */
void pg_cli_run_job(const PgCliJob *job);
