/* Functions that work on every cell of a grid, and never change the grid that they are given. Grids
 * of bits, which can be huge, are worked on a word at a time. */
#pragma once

#include "model/grid.h"

/* Left becomes right. */
PgGrid *pg_cells_mirror(const PgGrid *grid);
/* Top becomes bottom. */
PgGrid *pg_cells_flip(const PgGrid *grid);
/* Rows become columns. */
PgGrid *pg_cells_transpose(const PgGrid *grid);
/* Moves every cell one column to the right if `step` is 1, or to the left if it is -1. The column
 * that leaves comes back on the other side. */
PgGrid *pg_cells_shift(const PgGrid *grid, int step);
/* Exchanges two values throughout a grid of bytes. */
PgGrid *pg_cells_swap(const PgGrid *grid, PgCell a, PgCell b);

/* A grid shaped like `grid`, in which each cell has a chance of `percent` to hold one of the values
 * 1 to `n_values`. A seed gives the same cells on every machine. */
PgGrid *pg_cells_scatter(const PgGrid *grid, int percent, int n_values, guint64 seed);

/* How many cells are not empty. */
guint pg_cells_count(const PgGrid *grid);
/* Returns a bit for each value that a cell of `area` has. The values must be below 32. */
guint pg_cells_values_in(const PgGrid *grid, PgRect area);
