/* The heat map: how the fewest clicks would change if each cell's mine were added or removed. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/mines.h"

/* Returns the change for each cell, row by row; free it with g_free(). The time is in proportion to
 * the board, on one thread and without a limit. Returns NULL only when cancelled. */
gint8 *pg_mines_measure_heat(const PgGrid *grid, const PgSearchLimits *limits);

/* A spot's figure is its change plus this offset, because a figure of 0 means none. */
enum {
  PG_HEAT_ZERO = 128
};

/* As PgOverlay.make: every cell gets a figure, and `summary` names the largest changes. */
PgScene *pg_mines_heat_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary);
