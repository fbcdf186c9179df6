/* How the score of each link comes about, and the garbage that it sends. */
#pragma once

#include "kinds/puyo/score.h"

typedef struct {
  PgPuyoTally tally; /* Without the sun puyos. */
  gint64 score;
  gint64 garbage; /* Sent by this link and those before it. */
} PgPuyoScoreLine;

/* A PgPuyoScoreLine for each link. Returns NULL only when cancelled. */
GArray *pg_puyo_score_sheet(const PgPuzzle *puzzle, GCancellable *cancellable);
/* "10 × 5 × (8 + 0 + 2)". `link` counts from 1. */
char *pg_puyo_score_formula(const PgPuyoTally *tally, int link);
