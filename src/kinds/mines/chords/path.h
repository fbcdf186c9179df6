/* Making paths. Only the set of chorded cells matters to a path's length, so the solvers choose a
 * set and the clicks are worked out here. */
#pragma once

#include "kinds/mines/chords/board.h"

/* Takes over `clicks`. */
PgChordPath *pg_chord_path_new(GArray *clicks, PgPathStatus status);

/* The fewest clicks that chord only the board's PG_CHORD_CHOSEN cells. A chord that would open
 * nothing is left out. Returns NULL if the deadline passes. */
GArray *pg_chord_board_play(const PgChordBoard *board, const PgDeadline *deadline);
