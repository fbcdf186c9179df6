/* A student's program: built in a temporary folder, and run under limits without a shell. */
#pragma once

#include "judge/problems/problem.h"

#define PG_PROGRAM_ERROR (pg_program_error_quark())

typedef enum {
  PG_PROGRAM_ERROR_COMPILE,       /* The message is the compiler's. */
  PG_PROGRAM_ERROR_COMPILE_LIMIT, /* The compiler passed its limit of time or memory. */
  PG_PROGRAM_ERROR_UNAVAILABLE,   /* No such file, command, compiler or language. */
} PgProgramError;

GQuark pg_program_error_quark(void);

typedef struct PgProgram PgProgram;

/* Those of the source files that can be built, such as ".java". */
GStrv pg_program_list_suffixes(void);

/* These block. The program is built and run in the ways of the problem's judge. A command sees
 * copies of the files in the current folder: see program-files.h. */
PgProgram *pg_program_build(const char *source_path, const PgProblem *problem,
                            GCancellable *cancellable, GError **error);
PgProgram *pg_program_new_for_command(const char *const *arguments, const PgProblem *problem,
                                      GError **error);
/* Removes the temporary folder. */
void pg_program_free(PgProgram *program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgProgram, pg_program_free)

typedef struct {
  double seconds;
  guint megabytes;
  gsize output_bytes;
  gint64 deadline; /* On the monotonic clock, or 0. A run is out of time then, however little it
                      ran. */
} PgLimits;

/* The problem's limits, with the allowance for the program's language. */
PgLimits pg_program_get_limits(const PgProgram *program);

typedef enum {
  PG_RUN_FINISHED,
  PG_RUN_CRASHED,
  PG_RUN_OUT_OF_TIME,
  PG_RUN_OUT_OF_MEMORY,
  PG_RUN_OUT_OF_OUTPUT,
} PgRunEnd;

typedef struct {
  PgRunEnd end;
  GBytes *output;       /* Standard output, or the judge's output file if that has anything. */
  char *errors;         /* Standard error, shortened and made valid UTF-8. */
  char *cause;          /* Of a crash, in translated words; otherwise NULL. */
  double seconds;       /* Of processor time. */
  double idle_seconds;  /* Spent asleep or blocked. */
  gboolean bad_address; /* The crash was a segmentation fault. */
} PgRun;

/* Blocks, and may run on several threads at once. Nothing that the program started outlives it.
 * Returns NULL when cancelled, or when the program could not be started. */
PgRun *pg_program_run(const PgProgram *program, const char *input, PgLimits limits,
                      GCancellable *cancellable, GError **error);
void pg_run_free(PgRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgRun, pg_run_free)

/* A translated sentence on a likely cause of a failed run, such as reading a local file; or NULL.
 */
char *pg_program_hint(const PgProgram *program, const PgRun *run);
