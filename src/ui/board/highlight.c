#include "ui/board/highlight.h"

#include "paint/canvas.h"
#include "paint/raster.h"
#include "ui/widgets.h"

#include <math.h>

enum {
  LINE_WIDTH = 2,
  WASH_PIXEL_SIZE = 2,
};

/* The accent blue at a quarter of its strength, premultiplied. */
#define WASH_PIXEL 0x400d2139U

static void
draw_outline(PgBoardView *board, GtkSnapshot *snapshot, const PgRegion *region, PgRect cells)
{
  GdkRGBA ink;

  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(board)), &ink);
  /* Each cell draws its top and left edges, so those just past the region take part. */
  for (int y = cells.y; y <= cells.y + cells.height; y++) {
    for (int x = cells.x; x <= cells.x + cells.width; x++) {
      gboolean inside = pg_region_contains(region, (PgPoint){x, y});

      for (int across = 0; across <= 1; across++) {
        graphene_rect_t edge;

        if (inside == pg_region_contains(region, (PgPoint){x - !across, y - across}))
          continue;
        edge = pg_board_view_locate(board, (PgRect){x, y, across, !across});
        graphene_rect_inset(&edge, -LINE_WIDTH / 2.0F, -LINE_WIDTH / 2.0F);
        gtk_snapshot_append_color(snapshot, &ink, &edge);
      }
    }
  }
}

/* Lines would bury cells that are this small, and there could be millions. */
static void
draw_wash(PgBoardView *board, GtkSnapshot *snapshot, const PgRegion *region, PgRect cells)
{
  graphene_rect_t box = pg_board_view_locate(board, cells);
  int width = (int)ceilf(box.size.width / WASH_PIXEL_SIZE);
  int height = (int)ceilf(box.size.height / WASH_PIXEL_SIZE);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  PgCanvas canvas = pg_canvas_of(image, 0, 0);
  g_autoptr(GdkTexture) texture = NULL;

  for (int y = 0; y < height; y++) {
    int row = cells.y + (2 * y + 1) * cells.height / (2 * height);

    for (int x = 0; x < width; x++) {
      if (pg_grid_get(region->cells, cells.x + (2 * x + 1) * cells.width / (2 * width), row))
        *pg_canvas_at(&canvas, x, y) = WASH_PIXEL;
    }
  }
  texture = pg_texture_take_surface(image);
  gtk_snapshot_append_texture(snapshot, texture, &box);
}

void
pg_highlight_snapshot(PgBoardView *board, GtkSnapshot *snapshot, const PgRegion *region)
{
  const PgViewport *viewport = pg_board_view_get_viewport(board);
  PgRect cells = pg_rect_intersect(region->bounds, pg_viewport_visible_cells(viewport));

  if (pg_rect_is_empty(cells))
    return;
  if (viewport->cell_size >= PG_RASTER_MIN_ART_SIZE)
    draw_outline(board, snapshot, region, cells);
  else
    draw_wash(board, snapshot, region, cells);
}
