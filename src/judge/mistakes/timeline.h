/* The steps of a mistaken algorithm, held against those of the right one. */
#pragma once

#include "judge/mistakes/mistakes.h"

enum {
  PG_MISTAKE_MAX_CELLS = 4096 /* Each step keeps a copy of the board. */
};

typedef struct {
  const PgMistake *mistake;
  gint64 answer, right_answer;
  /* The first step after which the boards or the counts differ; 0 if there is none. An algorithm
   * that stops too early is given one more step, which shows what it leaves undone. */
  guint parting;
} PgComparison;

/* A PgExplainer whose data is a PgMistake. Fails past the limit above, on a puzzle of another kind,
 * and on pieces that the judges' problems do not have. */
PgTimeline *pg_mistake_explain(const PgPuzzle *puzzle, gconstpointer mistake,
                               GCancellable *cancellable, GError **error);
/* NULL unless `timeline`, which may be NULL, came from pg_mistake_explain(). */
const PgComparison *pg_mistake_get_comparison(const PgTimeline *timeline);
/* In translated words: both answers, or that the two algorithms agree. */
char *pg_comparison_describe(const PgComparison *comparison);
