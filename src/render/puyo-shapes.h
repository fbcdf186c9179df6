/* The outlines that puyos are made of. Each function adds to the path. */
#pragma once

#include "render/pen.h"

/* A round body with a neck towards each of the PgSides in `sides`. `grow` moves the whole outline
 * outwards and `lift` moves it up. Necks meet the cell's border at a right angle, so those of two
 * neighbours join smoothly. */
void pg_puyo_trace_body(const PgPen *pen, guint sides, double grow, double lift);

/* The emblem that tells a colour from the others without its hue. */
void pg_puyo_trace_emblem(const PgPen *pen, PgCell color);
