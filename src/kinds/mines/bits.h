/* The rows of a board, as words. */
#pragma once

#include "base/bits.h"
#include "kinds/mines/mines.h"

enum {
  PG_MINES_MAX_WORDS = PG_MINES_MAX_SIDE / PG_WORD_BITS
};

/* The mines of row y. Rows off the board have none. */
static inline const guint64 *
pg_mines_row(const PgGrid *grid, int y)
{
  static const guint64 no_mines[PG_MINES_MAX_WORDS];

  return y >= 0 && y < grid->height ? pg_grid_row(grid, y) : no_mines;
}
