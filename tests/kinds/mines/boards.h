/* Random boards for property tests. */
#pragma once

#include "base/random.h"
#include "model/grid.h"

static inline PgGrid *
random_grid(PgRandom *random, int width, int height, guint percent)
{
  PgGrid *grid = pg_grid_new(width, height, PG_GRID_BITS);

  for (int i = 0; i < width * height; i++)
    pg_grid_set(grid, i % width, i / width, pg_random_below(random, 100) < percent);
  return grid;
}
