/* The pixels of an ARGB32 image, addressed by their place on the board. */
#pragma once

#include "model/rect.h"

#include <cairo.h>

typedef struct {
  guint32 *pixels;
  gsize stride; /* The stride counts pixels, not bytes. */
  PgRect area;
} PgCanvas;

/* Returns a canvas of `surface`, whose top left pixel lies at (x, y) on the board. */
static inline PgCanvas
pg_canvas_of(cairo_surface_t *surface, int x, int y)
{
  return (PgCanvas){
      (guint32 *)cairo_image_surface_get_data(surface),
      (gsize)cairo_image_surface_get_stride(surface) / sizeof(guint32),
      {x, y, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)},
  };
}

static inline guint32 *
pg_canvas_at(const PgCanvas *canvas, int x, int y)
{
  return canvas->pixels + (gsize)(y - canvas->area.y) * canvas->stride + (x - canvas->area.x);
}
