#include "ui/board/tiles.h"

#include "render/raster.h"
#include "ui/widgets.h"

#include <math.h>

enum {
  TILE_SIZE = 256
};

typedef struct {
  PgRect area;
  GdkTexture *texture;
} Tile;

struct PgTiles {
  GArray *tiles; /* A screenful is a few dozen, so they are simply searched. */
  PgRaster *raster;
  const PgKind *kind;
  PgStyle style;
  double cell_size;
};

static void
clear_tile(gpointer data)
{
  g_object_unref(((Tile *)data)->texture);
}

PgTiles *
pg_tiles_new(void)
{
  PgTiles *tiles = g_new0(PgTiles, 1);

  tiles->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  g_array_set_clear_func(tiles->tiles, clear_tile);
  return tiles;
}

void
pg_tiles_free(PgTiles *tiles)
{
  g_clear_pointer(&tiles->raster, pg_raster_free);
  g_array_unref(tiles->tiles);
  g_free(tiles);
}

static PgRect
pixels_of(const PgTiles *tiles, PgRect cells)
{
  int left = (int)floor(cells.x * tiles->cell_size);
  int top = (int)floor(cells.y * tiles->cell_size);

  return (PgRect){left, top, (int)ceil((cells.x + cells.width) * tiles->cell_size) - left,
                  (int)ceil((cells.y + cells.height) * tiles->cell_size) - top};
}

static void
drop_tiles(PgTiles *tiles, PgRect area, gboolean touching)
{
  for (guint i = tiles->tiles->len; i-- > 0;) {
    PgRect overlap = pg_rect_intersect(g_array_index(tiles->tiles, Tile, i).area, area);

    if (pg_rect_is_empty(overlap) != touching)
      g_array_remove_index_fast(tiles->tiles, i);
  }
}

void
pg_tiles_invalidate(PgTiles *tiles, const PgRect *cells)
{
  if (cells == NULL)
    g_array_set_size(tiles->tiles, 0);
  else if (!pg_rect_is_empty(*cells))
    drop_tiles(tiles, pg_rect_grow(pixels_of(tiles, *cells), 1), TRUE);
}

static void
prepare_raster(PgTiles *tiles, const PgKind *kind, PgStyle style, double cell_size)
{
  if (kind == tiles->kind && style == tiles->style && cell_size == tiles->cell_size)
    return;
  g_clear_pointer(&tiles->raster, pg_raster_free);
  *tiles = (PgTiles){tiles->tiles, pg_raster_new(kind, style, cell_size), kind, style, cell_size};
  pg_tiles_invalidate(tiles, NULL);
}

static GdkTexture *
get_texture(PgTiles *tiles, const PgScene *scene, PgRect area)
{
  Tile tile;

  for (guint i = 0; i < tiles->tiles->len; i++) {
    tile = g_array_index(tiles->tiles, Tile, i);
    if (tile.area.x == area.x && tile.area.y == area.y)
      return tile.texture;
  }
  tile = (Tile){area, pg_texture_take_surface(pg_raster_draw(tiles->raster, scene, area))};
  g_array_append_val(tiles->tiles, tile);
  return tile.texture;
}

void
pg_tiles_snapshot(PgTiles *tiles, GtkSnapshot *snapshot, const PgScene *scene, PgStyle style,
                  double cell_size, PgRect view)
{
  PgRect board;

  prepare_raster(tiles, scene->puzzle->kind, style, cell_size);
  board = pixels_of(tiles, pg_grid_bounds(scene->puzzle->grid));
  view = pg_rect_intersect(view, board);
  drop_tiles(tiles, pg_rect_grow(view, TILE_SIZE), FALSE);

  for (int y = view.y - view.y % TILE_SIZE; y < view.y + view.height; y += TILE_SIZE) {
    for (int x = view.x - view.x % TILE_SIZE; x < view.x + view.width; x += TILE_SIZE) {
      PgRect area = pg_rect_intersect((PgRect){x, y, TILE_SIZE, TILE_SIZE}, board);

      gtk_snapshot_append_texture(snapshot, get_texture(tiles, scene, area),
                                  &GRAPHENE_RECT_INIT(x, y, area.width, area.height));
    }
  }
}
