/* The fill tool's flood, which is quick enough for the main loop on the largest board. */
#pragma once

#include "model/grid.h"

/* Sets `start`, and every cell like it that can be reached from it through the sides of others. The
 * grid is writable. A start outside it does nothing. */
void pg_flood_fill(PgGrid *grid, PgPoint start, PgCell cell);
