/* The exact solver, a dynamic programme. It sweeps across the board and decides for one candidate
 * (patch.h) after another whether to chord it. Each decision doubles the states (front.h), and then
 * the states that can no longer turn out best are dropped (dominance.h). */
#pragma once

#include "kinds/mines/chords/board.h"

/* The caps count work and not time, so a board gets the same answer on any machine. */
typedef struct {
  guint max_states; /* The most states at a time. */
  gint64 max_work;  /* As for pg_chord_pruner_new(). */
  guint threads;
  const PgDeadline *deadline;
  PgProgress *progress; /* May be NULL. The sweep fills its second half. */
} PgSweepLimits;

/* Returns the best cells to chord in `area`, as PgPoints, given the cells that are chosen outside
 * it. Returns NULL if the sweep passes a cap or the deadline. */
GArray *pg_chord_sweep(const PgChordBoard *board, PgRect area, const PgSweepLimits *limits);

/* Makes `points` the only chosen cells of `area`. */
void pg_chord_board_choose(PgChordBoard *board, PgRect area, const GArray *points);
