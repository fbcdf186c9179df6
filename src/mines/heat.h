/* For each cell, how the fewest clicks would change if its mine were added or removed. */
#pragma once

#include "mines/mines.h"

/* A change for each cell, row by row; free it with g_free(). Takes time in proportion to the board.
 * Returns NULL only when cancelled. */
gint8 *pg_mines_measure_heat(const PgGrid *grid, GCancellable *cancellable);
