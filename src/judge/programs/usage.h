/* What processes are doing and using, read from /proc. */
#pragma once

#include <glib.h>

typedef struct {
  GPid pid, parent;
  char state;
  guint64 ticks; /* Of processor time, with that of the children it has waited for. */
  guint64 pages; /* Resident. */
} PgProcess;

typedef void (*PgProcessFunc)(const PgProcess *process, gpointer data);

/* Visits the processes of "/proc", or the threads of "/proc/PID/task". Async-signal-safe. */
void pg_processes_foreach(const char *folder, PgProcessFunc visit, gpointer data);

typedef struct {
  double seconds;
  guint64 bytes;
  gboolean busy; /* Some thread is running, or waits for a processor or the disk. */
} PgUsage;

/* The sum over all descendants of a process. */
PgUsage pg_usage_measure(GPid ancestor);
