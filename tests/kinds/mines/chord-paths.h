/* What the tests of the chord solvers share. */
#pragma once

#include "kinds/mines/chords/chords.h"

/* Plays the path, and asserts that each click does what it says and the last clears the board. */
void chord_assert_clears(const PgGrid *grid, const PgChordPath *path);
