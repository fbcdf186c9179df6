/* How the score of each link comes about, and the garbage that it sends. */
#pragma once

#include "kinds/puyo/score.h"

typedef struct {
  PgPuyoTally tally; /* The tally leaves out the sun puyos. */
  gint64 score;
  gint64 garbage; /* The garbage that this link and those before it send. */
} PgPuyoScoreLine;

/* A PgPuyoScoreLine for each link. Returns NULL only when cancelled. */
GArray *pg_puyo_score_sheet(const PgPuzzle *puzzle, GCancellable *cancellable);
/* Returns a formula such as "10 × 5 × (8 + 0 + 2)". `link` counts from 1. */
char *pg_puyo_score_formula(const PgPuyoTally *tally, int link);
