/* The frame of a command that searches for a better version of each puzzle in its input. */
#pragma once

#include "cli/options.h"

typedef struct {
  const PgPuzzle *puzzle;
  guint64 seed; /* The same for each puzzle, so that a result does not depend on its place. */
  PgSearchLimits limits;
  gconstpointer options; /* The values of the command's own options. */
} PgRewriteTask;

typedef struct {
  PgPuzzle *puzzle; /* The best that was found. */
  char *shortfall;  /* A translated sentence on what it lacks; NULL if it meets the goal. */
  gboolean out_of_time;
} PgRewrite;

typedef struct {
  const PgCliCommand *command;
  const PgKind *kind;
  /* Reads the values of the command's own options. On failure, prints why. May be NULL. */
  gboolean (*parse)(gpointer options);
  /* Sees each puzzle of that kind before any search, and may be NULL. An error with
   * PG_ERROR_GAVE_UP says why the goal is out of reach, and the search still does its best. Any
   * other is bad input. */
  gboolean (*check)(const PgRewriteTask *task, GError **error);
  /* Runs on a worker. The caller frees the members of the result. */
  PgRewrite (*rewrite)(const PgRewriteTask *task);
} PgRewriteCommand;

/* Runs the command. It takes the options of cli/production.h beside `entries`, which fill in
 * `options`. Text slides and puzzles of other kinds are written as they are. The status is
 * PG_EXIT_GAVE_UP if any puzzle falls short. */
PgExit pg_cli_run_rewrite_command(const PgRewriteCommand *rewriter, const GOptionEntry *entries,
                                  gpointer options, char **arguments);
