/* The warden is a small program that stands between Popgrid and each program that Popgrid runs:
 *
 *     popgrid-warden SOCKET FOLDER STACK_BYTES PROCESSOR_SECONDS PROGRAM [ARGUMENT...]
 *
 * SOCKET is the number of an inherited file descriptor. The program gets the warden's standard
 * streams. The warden adopts the processes that the program leaves behind, and kills them all when
 * the program ends or when Popgrid closes the socket. The system closes that socket however
 * Popgrid ends, so no process survives a SIGKILL of Popgrid.
 *
 * The warden sends its GPid over the socket at once, and a PgWardenReport at the end.
 */
#pragma once

#include <glib.h>
#include <limits.h>

typedef struct {
  int status;     /* As from wait(). */
  double seconds; /* Processor time. */
  guint64 peak_bytes;
  char start_error[2 * PATH_MAX]; /* Empty unless the program could not be started. */
} PgWardenReport;
