/* How a covered cell shows its chance of a mine, in its spot's figure. */
#pragma once

#include "model/scene.h"

/* The figures below these two are percentages. */
enum {
  PG_FIGURE_MINE = 100,
  PG_FIGURE_SAFE = 101,
};

/* An uncertain cell beside a number stands out, with PG_MARK_GUESS. The others all have the same
 * chance, which is written faintly. */
void pg_spot_set_chance(PgSpot *spot, double chance, gboolean touches_number);

/* Returns the one covered cell as a region, so that pointing at it gives its chance to more digits;
 * or NULL if it shows no chance. */
PgRegion *pg_chance_region_new(const PgScene *scene, PgPoint cell);
