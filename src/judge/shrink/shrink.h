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
/* Looks past such a dead end, by walking among similar boards that fail, until `patience` of them
 * in a row have brought nothing. It takes only an input on which pg_shrink() ran to its end. */
void pg_shrink_further(const PgShrinker *shrinker, GPtrArray **input, guint patience);

/* Negative if `a` is the smaller: by cells and then mines, or by puyos and then rows. */
int pg_shrink_compare(const GPtrArray *a, const GPtrArray *b);

/* Tiny boards, smallest first. The first is the smallest that is legal. */
GPtrArray *pg_shrink_list_small_boards(const PgProblem *problem);
