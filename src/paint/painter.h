/* The one painter behind the screen, thumbnails and exports. It draws scenes as vector art, and may
 * be used from any thread. */
#pragma once

#include "model/kind.h"

#include <cairo.h>

typedef enum {
  PG_STYLE_LIGHT = 0,
  PG_STYLE_DARK = 1 << 0,
  PG_STYLE_HIGH_CONTRAST = 1 << 1,
} PgStyle;

/* Draws the board with its top left corner at the origin. */
void pg_paint_scene(cairo_t *cr, const PgScene *scene, PgStyle style, double cell_size);

/* Draws one spot on its own, in a square at the origin, for a palette or a list. */
void pg_paint_icon(cairo_t *cr, const PgKind *kind, PgSpot spot, PgStyle style, double size);
