/* The fill tool's flood, which is quick enough for the main loop on the largest board. */
#pragma once

#include "model/grid.h"

/* Sets `start` to `cell`, and with it every equal cell that is joined to it along their sides. The
 * grid must be writable. A start outside the grid does nothing. */
void pg_flood_fill(PgGrid *grid, PgPoint start, PgCell cell);
