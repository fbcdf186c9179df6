/* Shortens a path on a board too wide to prove, by solving tiles of it exactly while the chords
 * around them stay. */
#pragma once

#include "kinds/mines/chords/board.h"

/* Starts from the chords of `clicks`, and returns clicks that are no more than those. If the
 * deadline passes, they are the best so far. Fills the first half of the effort's progress. */
GArray *pg_chord_improve(const PgChordBoard *board, GArray *clicks, const PgSearchLimits *limits,
                         const PgDeadline *deadline);
