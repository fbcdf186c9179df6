/* What the commands that search have in common: progress, and the walk through their inputs. */
#pragma once

#include "cli/options.h"

typedef gpointer (*PgSearchFunc)(gconstpointer subject, const PgEffort *effort, GError **error);

/* Returns what `search` does. It runs as a PgCliJob, with the threads and the time of `effort`. */
gpointer pg_cli_search(PgSearchFunc search, gconstpointer subject, const PgEffort *effort,
                       GError **error);

/* One puzzle of an input. */
typedef struct {
  const PgPuzzle *puzzle;
  const char *place; /* For pg_cli_say(): the input and, if it has several, the puzzle. */
  PgEffort effort;
  gboolean json;
  gpointer options; /* The command's own. */
} PgCase;

/* A command that searches each puzzle of its inputs. */
typedef struct {
  const PgCommand *command;
  const PgKind *kind;
  /* Fails with the reason if a puzzle of that kind is not one to search. May be NULL. */
  gboolean (*check)(const PgPuzzle *puzzle, GError **error);
  /* Searches, and prints the result. Returns FALSE if it gave up. */
  gboolean (*report)(const PgCase *task);
} PgSurvey;

/* Does all the rest: takes --json, --threads and --time-limit beside `entries`, which fill in
 * `options`; heads each puzzle's plain output; and goes on after a bad input or puzzle. */
PgExit pg_cli_survey(const PgSurvey *survey, const GOptionEntry *entries, gpointer options,
                     char **arguments);

void pg_cli_say_gave_up(const char *place, const PgEffort *effort);
