/* Turns a set of chords into clicks. The length of a path depends only on which cells are chorded,
 * so the solvers choose the set, and the order of the clicks is worked out here. */
#pragma once

#include "kinds/mines/chords/board.h"

/* Takes over `clicks`. */
PgChordPath *pg_chord_path_new(GArray *clicks, PgPathStatus status);

/* Returns the fewest clicks that clear the board and chord only its PG_CHORD_CHOSEN cells. A chord
 * that would open nothing is left out. Returns NULL if the deadline passes. */
GArray *pg_chord_board_play(const PgChordBoard *board, const PgDeadline *deadline);
