/* The marks of a search and of the user's own try, which look the same on every kind of board. Each
 * has a shape of its own, so none relies on colour:
 *
 *   scan      an arrowhead at the left    current  a heavy frame
 *   frontier  a dashed frame              visited  a tick at the bottom right
 *   wrong     a cross at the top right    chosen   brackets in the corners */
#pragma once

#include "paint/art.h"

/* Returns `ground` as the spot's marks shade it. */
PgColor pg_marks_shade(PgSpot spot, PgColor ground, PgStyle style);
/* Paints the marks over the piece. */
void pg_marks_paint(const PgPen *pen, PgSpot spot);
/* Returns the colour of a cell that is too small for shapes, and would be `plain` without marks.
 * The marks of a search then differ in lightness. */
PgColor pg_marks_flat_color(PgSpot spot, PgColor plain, PgStyle style);
