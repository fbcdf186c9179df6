/* A board on a page. */
#pragma once

#include "paint/painter.h"

enum {
  /* Past this many cells on a page, vector art is slow to open and megabytes in size. */
  PG_MAX_VECTOR_CELLS = 4096
};

/* As pg_paint_scene(), but as an image with cells of `pixels`, which is whole from
 * PG_RASTER_MIN_ART_SIZE up. Only what shows through the clip is drawn. */
void pg_paint_scene_as_image(cairo_t *cr, const PgScene *scene, PgStyle style, double cell_size,
                             double pixels);
