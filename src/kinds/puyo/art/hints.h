/* Ghosts with a figure, of which up to nine share a cell. */
#pragma once

#include "paint/art.h"

/* `ink` and `paper` are the field's colours for writing. */
void pg_puyo_paint_hint(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper);
