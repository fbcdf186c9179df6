#include "paint/painter.h"

#include "paint/art.h"
#include "paint/badge.h"

#include <math.h>

static void
paint_label(const PgPen *pen, const PgArt *art, guint32 label)
{
  PgBadge badge;

  if (label == 0)
    return;
  badge = pg_badge_lay_out(label, pen->size, art->badge_scale);
  pg_badge_paint_plate(pen, &badge);
  for (int place = 0; place < badge.shown; place++)
    pg_badge_paint_digit(pen, &badge, place);
}

/* The cells that show through the clip. */
static PgRect
visible_cells(cairo_t *cr, const PgGrid *grid, double cell_size)
{
  double left;
  double top;
  double right;
  double bottom;
  PgRect cells;

  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  cells.x = (int)floor(left / cell_size);
  cells.y = (int)floor(top / cell_size);
  cells.width = (int)ceil(right / cell_size) - cells.x;
  cells.height = (int)ceil(bottom / cell_size) - cells.y;
  return pg_rect_intersect(pg_rect_grow(cells, 1), pg_grid_bounds(grid));
}

static void
paint_cells(cairo_t *cr, const PgScene *scene, PgStyle style, double cell_size)
{
  const PgArt *art = scene->puzzle->kind->art;
  PgRect cells = visible_cells(cr, scene->puzzle->grid, cell_size);
  g_autofree PgSpot *spots = NULL;

  if (pg_rect_is_empty(cells))
    return;
  spots = g_new(PgSpot, cells.width);
  for (int y = cells.y; y < cells.y + cells.height; y++) {
    pg_scene_read(scene, cells.x, y, 1, cells.width, spots);
    for (int i = 0; i < cells.width; i++) {
      PgPen pen = pg_pen_begin(cr, style, cell_size, (cells.x + i) * cell_size, y * cell_size);

      art->paint_ground(&pen, spots[i]);
      art->paint_piece(&pen, spots[i]);
      paint_label(&pen, art, spots[i].label);
      pg_pen_end(&pen);
    }
  }
}

void
pg_paint_scene(cairo_t *cr, const PgScene *scene, PgStyle style, double cell_size)
{
  const PgArt *art = scene->puzzle->kind->art;
  const PgGrid *grid = scene->puzzle->grid;

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, grid->width * cell_size, grid->height * cell_size);
  cairo_clip_preserve(cr);
  pg_pen_fill(&(PgPen){cr, style, cell_size}, art->backdrop(style));
  paint_cells(cr, scene, style, cell_size);

  for (guint i = 0; scene->movers != NULL && i < scene->movers->len; i++) {
    const PgMover *mover = &g_array_index(scene->movers, PgMover, i);
    PgPen pen = pg_pen_begin(cr, style, cell_size, mover->x * cell_size, mover->y * cell_size);

    art->paint_piece(&pen, mover->spot);
    paint_label(&pen, art, mover->spot.label);
    pg_pen_end(&pen);
  }
  cairo_restore(cr);
}

void
pg_paint_icon(cairo_t *cr, const PgKind *kind, PgSpot spot, PgStyle style, double size)
{
  PgPen pen = pg_pen_begin(cr, style, size, 0, 0);

  kind->art->paint_icon(&pen, spot);
  paint_label(&pen, kind->art, spot.label);
  pg_pen_end(&pen);
}
