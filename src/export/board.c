#include "export/board.h"

#include "render/raster.h"

#include <math.h>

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
    cairo_surface_t *image = pg_raster_draw(raster, scene, area);

    cairo_set_source_surface(cr, image, area.x, area.y);
    /* A viewer that zooms in on cells of one colour should show squares. */
    if (pixels < PG_RASTER_MIN_ART_SIZE)
      cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_surface_destroy(image);
  }
  cairo_restore(cr);
}
