/* Paints a board on a page as an image, for boards that are too large for vector art. */
#pragma once

#include "paint/painter.h"

enum {
  /* Past this many cells on a page, vector art is slow to open and megabytes in size. */
  PG_MAX_VECTOR_CELLS = 4096
};

/* Paints as pg_paint_scene() does, but through an image whose cells are `pixels` wide. From
 * PG_RASTER_MIN_ART_SIZE up, `pixels` must be a whole number. Only what shows through the clip is
 * drawn. */
void pg_paint_scene_as_image(cairo_t *cr, const PgScene *scene, PgStyle style, double cell_size,
                             double pixels);
