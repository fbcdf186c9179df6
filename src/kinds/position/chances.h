/* The answer to a position: each covered cell's chance of a mine. */
#pragma once

#include "kinds/mines/logic/layouts.h"
#include "kinds/position/position.h"

/* Chances are immutable and atomically counted. A *place* is a cell of the grid, written as
 * y * width + x. The clues know a covered cell by its index, which is `clues.n_cells` for any cell
 * that touches no number. */
typedef struct {
  PgLayoutsVerdict verdict;
  guint n_safe, n_mined; /* The covered cells that are certainly so; 0 unless layouts fit. */
  guint conflict;        /* As in PgLayoutsDetails. */

  PgGrid *grid;
  PgClues clues;
  guint32 *clue_places, *cell_places;
  guint32 *indexes; /* For each place; it means nothing unless the cell is covered. */
  double *by_index; /* As pg_layouts_count() gives them. */
} PgChances;

/* `grid` has the cells of a position, and `total` may be PG_NO_TOTAL. When `deadline` passes, the
 * verdict may be PG_LAYOUTS_GAVE_UP. */
PgChances *pg_chances_new(const PgGrid *grid, int total, const PgDeadline *deadline);
/* As above, without a limit on time. Returns NULL only when cancelled. */
PgChances *pg_chances_of(const PgPuzzle *puzzle, GCancellable *cancellable);
PgChances *pg_chances_ref(const PgChances *chances);
void pg_chances_unref(PgChances *chances);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChances, pg_chances_unref)

/* `cell` must be covered, here and below. */
static inline guint
pg_chances_index_of(const PgChances *chances, PgPoint cell)
{
  return MIN(chances->indexes[cell.y * chances->grid->width + cell.x], chances->clues.n_cells);
}

/* Layouts must fit. Without a total, only a chance of 0 or 1 means anything. */
static inline double
pg_chances_get(const PgChances *chances, PgPoint cell)
{
  return chances->by_index[pg_chances_index_of(chances, cell)];
}

/* Whether the cell, which may be any, is covered and certainly safe. */
static inline gboolean
pg_chances_is_safe(const PgChances *chances, PgPoint cell)
{
  return chances->verdict == PG_LAYOUTS_FIT &&
         pg_grid_get(chances->grid, cell.x, cell.y) == PG_POSITION_COVERED &&
         pg_chances_get(chances, cell) == 0;
}
