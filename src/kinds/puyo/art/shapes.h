/* The outlines that puyos are made of. Each function adds to the path. */
#pragma once

#include "paint/pen.h"

/* A round body with a neck towards each of the PgSides in `sides`. `grow` moves the whole outline
 * outwards. Necks meet the cell's border at a right angle, so those of two neighbours join
 * smoothly. */
void pg_puyo_trace_body(const PgPen *pen, guint sides, double grow);
/* The lit top layer of a body. It sits a little higher, which leaves a shadow below. */
void pg_puyo_trace_face(const PgPen *pen, guint sides, double grow);

/* The emblem that tells a colour from the others without its hue. */
void pg_puyo_trace_emblem(const PgPen *pen, PgCell color);
