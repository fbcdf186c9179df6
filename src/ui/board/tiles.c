#include "ui/board/tiles.h"

#include "paint/raster.h"
#include "ui/textures.h"

#include <math.h>

enum {
  TILE_SIZE = 256,
  COARSENESS = 4, /* One pixel of a coarse tile is this many pixels wide on screen. */
  FRAME_BUDGET_US = 6000,
  MAX_TILES_OVER_BUDGET =
      2,     /* So many tiles under a stroke are painted in full even past the budget. */
  SPILL = 4, /* How many pixels away a tiny cell can change the picture. */
};

typedef enum {
  TILE_FINISHED,
  TILE_OUTDATED,
  TILE_COARSE,
} TileState;

typedef struct {
  PgRect area;
  TileState state;
  GdkTexture *texture;
} Tile;

struct PgTiles {
  GArray *tiles; /* A screenful is a few dozen, so they are simply searched. */
  PgRaster *raster;
  const PgKind *kind;
  PgStyle style;
  double cell_size;
  PgRaster *coarse_raster; /* NULL for large cells, which are quick to paint. */
  gboolean in_stroke;
};

static void
clear_tile(gpointer data)
{
  g_clear_object(&((Tile *)data)->texture);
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
  g_clear_pointer(&tiles->coarse_raster, pg_raster_free);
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

/* Outside a stroke, an outdated tile is kept for one change only, or it would lag an animation. */
static void
outdate_tiles(PgTiles *tiles)
{
  for (guint i = tiles->tiles->len; i-- > 0;) {
    Tile *tile = &g_array_index(tiles->tiles, Tile, i);

    if (tile->state == TILE_FINISHED || (tiles->in_stroke && tile->state == TILE_OUTDATED))
      tile->state = TILE_OUTDATED;
    else
      g_array_remove_index_fast(tiles->tiles, i);
  }
}

void
pg_tiles_invalidate(PgTiles *tiles, const PgRect *cells, gboolean in_stroke)
{
  tiles->in_stroke = in_stroke;
  if (cells == NULL)
    outdate_tiles(tiles);
  else if (!pg_rect_is_empty(*cells))
    drop_tiles(tiles, pg_rect_grow(pixels_of(tiles, *cells), SPILL), TRUE);
}

static void
prepare_raster(PgTiles *tiles, const PgKind *kind, PgStyle style, double cell_size)
{
  if (kind == tiles->kind && style == tiles->style && cell_size == tiles->cell_size)
    return;
  g_clear_pointer(&tiles->raster, pg_raster_free);
  g_clear_pointer(&tiles->coarse_raster, pg_raster_free);
  *tiles = (PgTiles){tiles->tiles, pg_raster_new(kind, style, cell_size), kind, style, cell_size};
  if (cell_size < PG_RASTER_MIN_ART_SIZE)
    tiles->coarse_raster = pg_raster_new(kind, style, cell_size / COARSENESS);
  g_array_set_size(tiles->tiles, 0);
}

/* Returns the tile for `area`, and adds one without a texture if there is none. */
static Tile *
find_tile(PgTiles *tiles, PgRect area)
{
  Tile fresh = {area, TILE_COARSE, NULL};

  for (guint i = 0; i < tiles->tiles->len; i++) {
    Tile *tile = &g_array_index(tiles->tiles, Tile, i);

    if (tile->area.x == area.x && tile->area.y == area.y && tile->area.width == area.width &&
        tile->area.height == area.height)
      return tile;
  }
  g_array_append_val(tiles->tiles, fresh);
  return &g_array_index(tiles->tiles, Tile, tiles->tiles->len - 1);
}

static void
paint_tile(PgTiles *tiles, Tile *tile, const PgScene *scene, gboolean out_of_time)
{
  PgRect area = tile->area;

  if (!out_of_time && tile->state != TILE_FINISHED) {
    g_clear_object(&tile->texture);
    tile->texture = pg_texture_take_opaque_surface(pg_raster_draw(tiles->raster, scene, area));
    tile->state = TILE_FINISHED;
  } else if (tile->texture == NULL) {
    area = (PgRect){area.x / COARSENESS, area.y / COARSENESS,
                    (area.width + COARSENESS - 1) / COARSENESS,
                    (area.height + COARSENESS - 1) / COARSENESS};
    tile->texture =
        pg_texture_take_opaque_surface(pg_raster_draw(tiles->coarse_raster, scene, area));
  }
}

gboolean
pg_tiles_snapshot(PgTiles *tiles, GtkSnapshot *snapshot, const PgScene *scene, PgStyle style,
                  double cell_size, PgRect view)
{
  gint64 deadline = g_get_monotonic_time() + FRAME_BUDGET_US;
  gboolean finished = TRUE;
  int n_over_budget = 0;
  PgRect board;

  prepare_raster(tiles, scene->puzzle->kind, style, cell_size);
  board = pixels_of(tiles, pg_grid_bounds(scene->puzzle->grid));
  view = pg_rect_intersect(view, board);
  drop_tiles(tiles, pg_rect_grow(view, TILE_SIZE), FALSE);

  for (int y = view.y - view.y % TILE_SIZE; y < view.y + view.height; y += TILE_SIZE) {
    for (int x = view.x - view.x % TILE_SIZE; x < view.x + view.width; x += TILE_SIZE) {
      PgRect area = pg_rect_intersect((PgRect){x, y, TILE_SIZE, TILE_SIZE}, board);
      Tile *tile = find_tile(tiles, area);
      gboolean out_of_time = tiles->coarse_raster != NULL && g_get_monotonic_time() > deadline;

      if (out_of_time && tiles->in_stroke && tile->texture == NULL &&
          n_over_budget++ < MAX_TILES_OVER_BUDGET)
        out_of_time = FALSE;
      paint_tile(tiles, tile, scene, out_of_time);
      finished &= tile->state == TILE_FINISHED;
      gtk_snapshot_append_texture(snapshot, tile->texture,
                                  &GRAPHENE_RECT_INIT(x, y, area.width, area.height));
    }
  }
  return finished;
}
