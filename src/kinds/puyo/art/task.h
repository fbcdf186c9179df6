/* A Nazo puzzle's goal and pairs, painted for PgArt. */
#pragma once

#include "paint/art.h"

gboolean pg_puyo_has_task(const PgPuzzle *puzzle);
double pg_puyo_put_task(cairo_t *cr, const PgPuzzle *puzzle, const PgTextStyle *words,
                        PgStyle style, double x, double y);
