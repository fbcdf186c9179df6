/* The exact solver: a dynamic programme that decides one candidate after another, and keeps only
 * the states that could still turn out best. */
#pragma once

#include "kinds/mines/chords/board.h"

/* The caps count work and not time, so a board gets the same answer on any machine. */
typedef struct {
  guint max_states; /* At a time. */
  gint64 max_work;  /* In the sieve's comparisons. */
  guint threads;
  const PgDeadline *deadline;
  PgProgress *progress; /* May be NULL. The sweep fills its second half. */
} PgSweepLimits;

/* The best cells to chord in `area`, as PgPoints, given those that are chosen outside it. Returns
 * NULL if it passes a cap or the deadline. */
GArray *pg_chord_sweep(const PgChordBoard *board, PgRect area, const PgSweepLimits *limits);

/* Makes these the only chosen cells of `area`. */
void pg_chord_board_choose(PgChordBoard *board, PgRect area, const GArray *points);
