/* For each cell, how the fewest clicks would change if its mine were added or removed. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/mines.h"

/* A change for each cell, row by row; free it with g_free(). Takes time in proportion to the board.
 * Uses one thread, and has no time limit. Returns NULL only when cancelled. */
gint8 *pg_mines_measure_heat(const PgGrid *grid, const PgSearchLimits *limits);

/* The figure of a spot is its change plus this, so that no change is still a figure. */
enum {
  PG_HEAT_ZERO = 128
};

/* The drawing, with a figure in every cell. `summary` receives the largest changes, in words.
 * Returns NULL only when cancelled. */
PgScene *pg_mines_heat_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary);
