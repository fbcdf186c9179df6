/* The outlines of the ten digits. They are taken from the font once, so that drawing a number needs
 * no layout and works on any thread. */
#pragma once

#include "paint/pen.h"

/* The room that a digit needs in a row of them, as a share of its height. */
#define PG_DIGIT_ADVANCE 0.86

/* Adds a digit to the path, with its middle at (x, y). */
void pg_digit_path(const PgPen *pen, int digit, double x, double y, double height);
