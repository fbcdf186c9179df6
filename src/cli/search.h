/* What the commands that search have in common: progress, and the walk through their inputs. */
#pragma once

#include "cli/options.h"

typedef gpointer (*PgSearchFunc)(gconstpointer subject, const PgSearchLimits *limits,
                                 GError **error);

/* Returns what `search` does. It runs as a PgCliJob, with the threads and the time of `limits`. */
gpointer pg_cli_search(PgSearchFunc search, gconstpointer subject, const PgSearchLimits *limits,
                       GError **error);

/* One puzzle of an input. */
typedef struct {
  const PgPuzzle *puzzle;
  const char *place; /* For pg_cli_say(): the input and, if it has several, the puzzle. */
  PgSearchLimits limits;
  gboolean json;
  gpointer options; /* The command's own. */
  gpointer result;  /* Of PgSurvey.search. */
} PgCase;

/* A command that searches each puzzle of its inputs. */
typedef struct {
  const PgCliCommand *command;
  const PgKind *kind;
  /* Fails with the reason if a puzzle of that kind is not one to search. May be NULL. */
  gboolean (*check)(const PgCase *task, GError **error);
  /* Prints the result. Returns FALSE if the search gave up, having said so. */
  gboolean (*report)(const PgCase *task);
  /* Makes the case's result, on any thread, so that small puzzles can have a core each. Without it,
   * `report` does the searching. */
  gpointer (*search)(const PgCase *task);
  GDestroyNotify free_result;
  /* Reads the values of the command's own options. On failure, prints why. May be NULL. */
  gboolean (*parse)(gpointer options);
} PgSurvey;

/* Does all the rest: takes --json, --threads and --time-limit beside `entries`, which fill in
 * `options`; heads each puzzle's plain output; and goes on after a bad input or puzzle. */
PgExit pg_cli_survey(const PgSurvey *survey, const GOptionEntry *entries, gpointer options,
                     char **arguments);

void pg_cli_say_gave_up(const char *place, const PgSearchLimits *limits);
/* For a search that reached its cap before its time. */
void pg_cli_say_too_hard(const char *place);
