/* The heat map on the board. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/mines.h"

/* The figure of a spot is its change plus this, so that no change is still a figure. */
enum {
  PG_HEAT_ZERO = 128
};

/* The drawing, with a figure in every cell. `summary` receives the largest changes, in words.
 * Returns NULL only when cancelled. */
PgScene *pg_mines_heat_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary);
