/* A rectangle of cells, stored as bands of rows that copies share until one of them writes.
 *
 * A grid may be written only while its maker holds the one reference. From then on it is immutable
 * and any thread may read it. */
#pragma once

#include "model/rect.h"

/* What a value means is up to the kind of puzzle, but 0 is always empty. */
typedef guint8 PgCell;

enum {
  PG_CELL_EMPTY = 0
};

typedef enum {
  PG_GRID_BITS,  /* Cell x is bit x % 64 of word x / 64. Bits past the width are 0. */
  PG_GRID_BYTES, /* Each cell is one PgCell. */
} PgGridDepth;

enum {
  PG_GRID_BAND_ROWS = 32
};

/* The fields are for reading. */
typedef struct {
  int width, height;
  PgGridDepth depth;
  gsize stride;    /* Bytes in a row, a multiple of 8. The rows of a band follow each other. */
  guint8 *bands[]; /* Each band is atomically counted. */
} PgGrid;

/* Every cell of the new grid is empty. Both sides must be at least 1. */
PgGrid *pg_grid_new(int width, int height, PgGridDepth depth);
/* Returns a writable copy, which costs only a pointer for each band. */
PgGrid *pg_grid_fork(const PgGrid *grid);
PgGrid *pg_grid_ref(const PgGrid *grid);
void pg_grid_unref(PgGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgGrid, pg_grid_unref)

static inline PgRect
pg_grid_bounds(const PgGrid *grid)
{
  return (PgRect){0, 0, grid->width, grid->height};
}

/* The cells of the grid that are at most `reach` rows and columns from `cell`. */
static inline PgRect
pg_grid_area_around(const PgGrid *grid, PgPoint cell, int reach)
{
  return pg_rect_intersect((PgRect){cell.x - reach, cell.y - reach, 2 * reach + 1, 2 * reach + 1},
                           pg_grid_bounds(grid));
}

/* The cell at `index` in reading order. */
static inline PgPoint
pg_grid_point(const PgGrid *grid, guint index)
{
  return (PgPoint){(int)(index % grid->width), (int)(index / grid->width)};
}

/* A row is made of guint64 words or of PgCells, depending on the grid's depth. */
static inline const void *
pg_grid_row(const PgGrid *grid, int y)
{
  return grid->bands[(guint)y / PG_GRID_BAND_ROWS] + (guint)y % PG_GRID_BAND_ROWS * grid->stride;
}

static inline PgCell
pg_grid_get(const PgGrid *grid, int x, int y)
{
  const void *row = pg_grid_row(grid, y);

  if (grid->depth == PG_GRID_BYTES)
    return ((const PgCell *)row)[x];
  return (((const guint64 *)row)[(guint)x / 64] >> ((guint)x % 64)) & 1;
}

/* As pg_grid_row(), for writing. The padding past the width must stay 0. */
void *pg_grid_edit_row(PgGrid *grid, int y);
void pg_grid_set(PgGrid *grid, int x, int y, PgCell cell);

gboolean pg_grid_same_size(const PgGrid *a, const PgGrid *b);
gboolean pg_grid_equal(const PgGrid *a, const PgGrid *b);
/* The smallest rectangle outside which two grids of one size and depth agree. Shared bands are not
 * read, so this is how any edit, or its undo, reports what it changed. */
PgRect pg_grid_difference(const PgGrid *a, const PgGrid *b);
/* The memory that `grid` holds and `other`, which may be NULL, does not share. */
gsize pg_grid_bytes_beyond(const PgGrid *grid, const PgGrid *other);
