/* One run of a command, be it a compiler or a student's program, held to its limits. */
#pragma once

#include "judge/programs/program.h"

/* As pg_program_run(). The first argument is a path: absolute, or from `folder`. */
PgRun *pg_run_command(const char *const *arguments, const char *folder, const char *input,
                      PgLimits limits, GCancellable *cancellable, GError **error);

/* No run starts between these two calls. A process that is being started holds every open file for
 * a moment, and the system refuses to execute a file that any process has open for writing. */
void pg_run_block_starts(void);
void pg_run_unblock_starts(void);
