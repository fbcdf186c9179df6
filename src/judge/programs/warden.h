/* The warden is a process between Popgrid and a program. It adopts whatever the program leaves
 * behind, and ends it all when the program ends or the line to Popgrid closes. The system closes
 * that line however Popgrid ends, so this holds after SIGKILL too. */
#pragma once

#include <glib.h>

typedef struct {
  GPid pid;
  int line;           /* Becomes readable when the program and all that it started have ended. */
  int output, errors; /* Pipes that do not block. The caller closes these two. */
} PgWarden;

typedef struct {
  const char *const *arguments; /* The first is a path: absolute, or from `folder`. */
  const char *folder;
  const char *input;
  guint64 stack_bytes;
  double seconds; /* The system ends the program a little after this, should Popgrid be paused. */
} PgLaunch;

typedef struct {
  int status;         /* As from wait(). */
  double seconds;     /* Of processor time. */
  guint64 peak_bytes; /* 0 if it cannot be told from Popgrid's own memory. */
} PgWardenReport;

gboolean pg_warden_start(PgWarden *warden, const PgLaunch *launch, GError **error);
/* Ends whatever still runs, and waits for that. */
PgWardenReport pg_warden_finish(PgWarden *warden);
