/* Finds the known mistakes that a program behaves like, from its answers alone. */
#pragma once

#include "judge/mistakes/mistakes.h"

typedef struct {
  const PgProblem *problem;
  /* Returns the program's answer to each case as a gint64, or NULL if it gave none. The caller
   * unrefs the array. This function is called on `threads` threads at once. */
  GArray *(*get_answers)(const GPtrArray *input, gpointer data);
  gpointer data;
  guint threads;
} PgSubmission;

/* Returns the PgMistakes that answer as the program does: on `failure`, on boards that tell the
 * mistakes apart, and on more boards as a confirmation. Several are returned only if no board tells
 * them apart. */
GPtrArray *pg_diagnose(const PgSubmission *submission, const GPtrArray *failure);
/* Removes the mistakes whose answers to `input` differ from the program's. */
void pg_diagnosis_narrow(const PgSubmission *submission, GPtrArray *mistakes,
                         const GPtrArray *input);

/* Returns a smallest input on which the mistake shows, or NULL. No program is run. */
GPtrArray *pg_mistake_find_example(const PgProblem *problem, const PgMistake *mistake);

/* Returns a translated hint if the program is right on each case of `failure` alone, and so keeps
 * something from one case to the next. Otherwise returns NULL. */
char *pg_diagnose_missing_reset(const PgSubmission *submission, const GPtrArray *failure);
