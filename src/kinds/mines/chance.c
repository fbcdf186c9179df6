#include "kinds/mines/chance.h"

#include "kinds/mines/logic/layouts.h"

#include <math.h>

void
pg_spot_set_chance(PgSpot *spot, double chance, gboolean touches_number)
{
  if (pg_chance_is_certain(chance)) {
    spot->figure = chance == 0 ? PG_FIGURE_SAFE : PG_FIGURE_MINE;
  } else {
    spot->figure = (guint16)lround(CLAMP(100 * chance, 1, 99));
    spot->marks |= touches_number ? PG_MARK_GUESS : 0;
  }
}

PgRegion *
pg_chance_region_new(const PgScene *scene, PgPoint cell)
{
  const PgGrid *grid = scene->puzzle->grid;
  char *text =
      pg_scene_get(scene, cell.x, cell.y).figure != 0 ? pg_scene_describe(scene, cell) : NULL;
  PgRegion region = {NULL, {cell.x, cell.y, 1, 1}, 1, text};

  if (text == NULL)
    return NULL;
  region.cells = pg_grid_new(grid->width, grid->height, PG_GRID_BITS);
  pg_grid_set(region.cells, cell.x, cell.y, 1);
  return g_memdup2(&region, sizeof region);
}
