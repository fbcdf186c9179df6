#include "export/board.h"

#include "paint/raster.h"

#include <math.h>

enum {
  /* Cairo compresses an image in one go, so a cancelled PDF can stop only between two. */
  PDF_BAND_PIXELS = 2 * 1024 * 1024
};

static void
paint_band(cairo_t *cr, PgRaster *raster, const PgScene *scene, PgRect band, double pixels)
{
  cairo_surface_t *image = pg_raster_draw(raster, scene, band);

  cairo_set_source_surface(cr, image, band.x, band.y);
  /* A viewer that zooms in on cells of one colour should show squares. */
  if (pixels < PG_RASTER_MIN_ART_SIZE)
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_surface_destroy(image);
}

void
pg_paint_scene_as_image(cairo_t *cr, const PgScene *scene, PgStyle style, double cell_size,
                        double pixels)
{
  const PgGrid *grid = scene->puzzle->grid;
  PgRect board = {0, 0, (int)ceil(grid->width * pixels), (int)ceil(grid->height * pixels)};
  g_autoptr(PgRaster) raster = pg_raster_new(scene->puzzle->kind, style, pixels);
  double left;
  double top;
  double right;
  double bottom;

  cairo_save(cr);
  cairo_scale(cr, cell_size / pixels, cell_size / pixels);
  cairo_clip_extents(cr, &left, &top, &right, &bottom);

  PgRect shown = {(int)floor(left), (int)floor(top), (int)(ceil(right) - floor(left)),
                  (int)(ceil(bottom) - floor(top))};
  PgRect area = pg_rect_intersect(shown, board);

  if (!pg_rect_is_empty(area)) {
    int end = area.y + area.height;
    gboolean is_pdf = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_PDF;
    int rows = is_pdf ? PDF_BAND_PIXELS / area.width : area.height;

    /* Bands share a row, or viewers would show a hairline between them. */
    for (int y = area.y; y < end; y += rows)
      paint_band(cr, raster, scene, (PgRect){area.x, y, area.width, MIN(rows + 1, end - y)},
                 pixels);
  }
  cairo_restore(cr);
}
