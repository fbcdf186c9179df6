/* How a covered cell shows its chance of a mine, in its spot's figure. */
#pragma once

#include "model/scene.h"

#include <math.h>

/* The figures below these two are percentages. */
enum {
  PG_FIGURE_MINE = 100,
  PG_FIGURE_SAFE = 101,
};

/* An uncertain cell beside a number stands out, with PG_MARK_GUESS. The others all have the same
 * chance, which is written faintly. */
static inline void
pg_spot_set_chance(PgSpot *spot, double chance, gboolean touches_number)
{
  if (chance == 0 || chance == 1) {
    spot->figure = chance == 0 ? PG_FIGURE_SAFE : PG_FIGURE_MINE;
  } else {
    spot->figure = (guint16)lround(CLAMP(100 * chance, 1, 99));
    spot->marks |= touches_number ? PG_MARK_GUESS : 0;
  }
}
