/* Shortens a path on a board too wide to prove, by solving tiles of it exactly while the chords
 * around them stay. */
#pragma once

#include "kinds/mines/chords/board.h"

/* Starts from the chords of `clicks`, and returns a list of clicks that is no longer. If the
 * deadline passes, that is the best list so far. Fills the first half of `limits->progress`. */
GArray *pg_chord_improve(const PgChordBoard *board, GArray *clicks, const PgSearchLimits *limits,
                         const PgDeadline *deadline);
