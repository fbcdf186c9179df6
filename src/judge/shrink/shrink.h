/* Makes a failing input smaller while it stays legal and goes on failing. What failing means is up
 * to a callback, so the same code shrinks for a real program and for a model of one. */
#pragma once

#include "judge/problems/problem.h"

typedef struct {
  const PgProblem *problem;
  /* Both are called on `threads` threads at once. The second may be NULL. */
  gboolean (*fails)(const GPtrArray *input, gpointer data);
  gboolean (*must_stop)(gpointer data);
  gpointer data;
  guint threads;
} PgShrinker;

/* These two replace `*input`, which fails, with a smaller one if they find it. */

/* Removes cases, rows, columns, groups and pieces. Returns TRUE once no single removal keeps the
 * input failing, and FALSE if it was stopped before. */
gboolean pg_shrink(const PgShrinker *shrinker, GPtrArray **input);
/* Takes an input for which pg_shrink() returned TRUE, and walks at random among similar inputs that
 * fail. Gives up after `max_tries` inputs in a row without a smaller one. */
void pg_shrink_further(const PgShrinker *shrinker, GPtrArray **input, guint max_tries);

/* Returns a negative number if `a` is the smaller input by the problem's PgShrinkRules. */
int pg_shrink_compare(const PgProblem *problem, const GPtrArray *a, const GPtrArray *b);

/* Tiny boards, smallest first. The first is the smallest that is legal. */
GPtrArray *pg_shrink_list_small_boards(const PgProblem *problem);
