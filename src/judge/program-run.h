/* One run of a command, be it a compiler or a student's program, held to its limits. */
#pragma once

#include "judge/program.h"

/* As pg_program_run(). The first argument is an absolute path. */
PgRun *pg_run_command(const char *const *arguments, const char *folder, const char *input,
                      PgLimits limits, GCancellable *cancellable, GError **error);
