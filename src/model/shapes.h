/* Drawing on a writable grid. Whatever falls outside the grid is left out. */
#pragma once

#include "model/grid.h"

/* Sets every cell from `from` to `to`, both included, so that each touches the next. */
void pg_draw_line(PgGrid *grid, PgPoint from, PgPoint to, PgCell cell);
/* Finds the first cell of such a line that lies in `bounds`. Returns FALSE if there is none. */
gboolean pg_line_enters(PgRect bounds, PgPoint from, PgPoint to, PgPoint *entry);

void pg_fill_rect(PgGrid *grid, PgRect area, PgCell cell);
/* Returns a new grid of the cells in `area`, which must not be empty. Cells off the grid are 0. */
PgGrid *pg_copy_cells(const PgGrid *grid, PgRect area);
/* Writes all of `cells`, the empty ones too, with their top left at `corner`. */
void pg_paste_cells(PgGrid *grid, const PgGrid *cells, PgPoint corner);
