/* The processes that are running, as Linux lists them in /proc. */
#pragma once

#include <glib.h>

typedef struct {
  GPid pid, parent;
  gboolean busy;  /* The main thread is running, or waits for a processor or the disk. */
  double seconds; /* Processor time, with that of the children that the process has waited for. */
  guint64 resident_bytes;
} PgProcessEntry;

/* Returns PgProcessEntries: the processes of "/proc", or the threads of "/proc/PID/task". */
GArray *pg_process_table_read(const char *folder);
