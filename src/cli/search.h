/* What the searching commands share: running a search with progress, and going through the inputs.
 */
#pragma once

#include "cli/options.h"

typedef gpointer (*PgSearchFunc)(gconstpointer subject, const PgSearchLimits *limits,
                                 GError **error);

/* Runs `search` as a PgCliJob, with the threads and the time of `limits`, and returns its result.
 */
gpointer pg_cli_search(PgSearchFunc search, gconstpointer subject, const PgSearchLimits *limits,
                       GError **error);

/* One puzzle of an input, with what is needed to search it. */
typedef struct {
  const PgPuzzle *puzzle;
  const char *place; /* For pg_cli_say(): the input and, if it has several, the puzzle. */
  PgSearchLimits limits;
  gboolean json;
  gpointer options; /* The values of the command's own options. */
  gpointer result;  /* What PgSearchCommand.search returned. */
} PgSearchTask;

/* A command that searches each puzzle of its inputs. */
typedef struct {
  const PgCliCommand *command;
  const PgKind *kind;
  /* Fails with the reason if a puzzle of that kind is not one to search. May be NULL. */
  gboolean (*check)(const PgSearchTask *task, GError **error);
  /* Prints the result. If the search gave up, says so and returns FALSE. */
  gboolean (*report)(const PgSearchTask *task);
  /* Makes the task's result, on any thread, so that small puzzles can have a core each. If this is
   * NULL, `report` does the searching. */
  gpointer (*search)(const PgSearchTask *task);
  GDestroyNotify free_result;
  /* Reads the values of the command's own options. On failure, prints why. May be NULL. */
  gboolean (*parse)(gpointer options);
} PgSearchCommand;

/* Runs the command. It takes --json, --threads and --time-limit beside `entries`, which fill in
 * `options`, prints a heading for each puzzle's plain output, and goes on after a bad input or
 * puzzle. */
PgExit pg_cli_run_search_command(const PgSearchCommand *searcher, const GOptionEntry *entries,
                                 gpointer options, char **arguments);

void pg_cli_say_gave_up(const char *place, const PgSearchLimits *limits);
/* Says that a search reached its cap on states before its time limit. */
void pg_cli_say_too_hard(const char *place);
