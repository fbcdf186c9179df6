/* The icons of the garbage tray. */
#pragma once

#include "kinds/puyo/tray.h"
#include "paint/painter.h"

/* Draws the largest icons in a row from the origin, as many squares of `size` as fit `width`. */
void pg_paint_tray(cairo_t *cr, const PgTray *tray, PgStyle style, double size, double width);
