/* The marks of Minesweeper played by logic. Neither relies on colour:
 *
 *   start  a rounded frame, with an arrowhead at the bottom right
 *   guess  a question mark: large on a covered cell, at the top right of an open one
 *
 * The functions are as those of marks.h. */
#pragma once

#include "paint/art.h"

PgColor pg_logic_marks_shade(PgSpot spot, PgColor ground, PgStyle style);
void pg_logic_marks_paint(const PgPen *pen, PgSpot spot);
PgColor pg_logic_marks_flat_color(PgSpot spot, PgColor plain, PgStyle style);
