/* Where a block of many cells is drawn from one of them, a lone mine or a thin line would mostly be
 * missed. Specks are the blocks that hold a mine in sparse surroundings, and that are drawn from
 * it. Finding them reads the grid 64 cells at a time. */
#pragma once

#include "model/grid.h"

typedef struct PgSpecks PgSpecks;

/* For the blocks `area` of a PG_GRID_BITS grid, which must outlive it. A block has `stride` cells a
 * side. */
PgSpecks *pg_specks_new(const PgGrid *grid, int stride, PgRect area);
void pg_specks_free(PgSpecks *specks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSpecks, pg_specks_free)

/* Whether `block`, within the area, is a speck. If so, `cell` becomes one of its set cells. */
gboolean pg_specks_find(const PgSpecks *specks, PgPoint block, PgPoint *cell);
