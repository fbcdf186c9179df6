/* The difference between two boards of one size, as mines that have moved. */
#pragma once

#include "model/grid.h"

/* The PgPoints where `grid` has a mine and `other` has none, in reading order. */
GArray *pg_list_extra_mines(const PgGrid *grid, const PgGrid *other);
/* Returns short PgMineMoves that turn `before` into `after`, which has equally many mines. */
GArray *pg_list_mine_moves(const PgGrid *before, const PgGrid *after);
