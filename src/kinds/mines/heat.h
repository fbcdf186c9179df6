/* For each cell, how the fewest clicks would change if its mine were added or removed. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/mines.h"

/* A change for each cell, row by row; free it with g_free(). Takes time in proportion to the board.
 * Uses one thread, and has no time limit. Returns NULL only when cancelled. */
gint8 *pg_mines_measure_heat(const PgGrid *grid, const PgSearchLimits *limits);
