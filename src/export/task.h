/* What a puzzle asks that its board does not show: a Nazo puzzle's goal and pairs. */
#pragma once

#include "export/text.h"
#include "paint/painter.h"

gboolean pg_has_task(const PgPuzzle *puzzle);
/* Paints it with its top left corner at (x, y), or only measures if `cr` is NULL, and returns its
 * height. The pairs follow the size, width and centring of `words`. The puzzle must have a task. */
double pg_task_put(cairo_t *cr, const PgPuzzle *puzzle, const PgTextStyle *words, PgStyle style,
                   double x, double y);
