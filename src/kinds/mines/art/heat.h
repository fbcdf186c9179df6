/* A cell of the heat map: blue for fewer clicks and orange for more, which colour-blind eyes also
 * tell apart, with the change written in it. The spot has a figure. */
#pragma once

#include "paint/art.h"

/* `ground` under the tint of the spot's change. */
PgColor pg_heat_shade(PgSpot spot, PgColor ground, PgStyle style);
/* Whether a cell of this size has a change to write, and the room for it. */
gboolean pg_heat_is_written(const PgPen *pen, PgSpot spot);
/* Writes it across the cell, with its middle at `y`, in a colour that stands out on `ground`. */
void pg_heat_write(const PgPen *pen, PgSpot spot, PgColor ground, double y, double height);
