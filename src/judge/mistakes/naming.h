/* Finds the known mistakes that a program behaves like, from its answers alone. */
#pragma once

#include "judge/mistakes/mistakes.h"

typedef struct {
  const PgProblem *problem;
  /* The program's gint64 for each case, or NULL if it gave none; the caller unrefs it. Called on
   * `threads` threads at once. */
  GArray *(*ask)(const GPtrArray *input, gpointer data);
  gpointer data;
  guint threads;
} PgSubmission;

/* The PgMistakes that answer as the program does on `failure`, on boards that tell them apart, and
 * on more that confirm them. Mistakes that no board tells apart come together. */
GPtrArray *pg_naming_find(const PgSubmission *submission, const GPtrArray *failure);
/* Removes those that answer otherwise than the program on `input`. */
void pg_naming_narrow(const PgSubmission *submission, GPtrArray *mistakes, const GPtrArray *input);

/* A smallest input on which the mistake shows, found without running a program; or NULL. */
GPtrArray *pg_naming_find_example(const PgProblem *problem, const PgMistake *mistake);

/* A translated sentence if the program is right on each case of `failure` alone; or NULL. */
char *pg_naming_hint_at_state(const PgSubmission *submission, const GPtrArray *failure);
