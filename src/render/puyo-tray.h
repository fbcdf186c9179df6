/* The icons of the garbage tray. */
#pragma once

#include "puyo/tray.h"
#include "render/painter.h"

/* Draws a row of squares of `size` from the origin: the largest icons, as many as fit in `width`.
 */
void pg_paint_tray(cairo_t *cr, const PgTray *tray, PgStyle style, double size, double width);
