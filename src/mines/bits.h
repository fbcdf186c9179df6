/* Rows of cells, 64 to a word, laid out as in a PG_GRID_BITS grid. */
#pragma once

#include "mines/mines.h"

enum {
  PG_WORD_BITS = 64,
  PG_MINES_MAX_WORDS = PG_MINES_MAX_SIDE / PG_WORD_BITS,
};

/* Compilers turn this into one instruction where the target has it. Their built-in would be a call
 * everywhere else. */
static inline guint
pg_bits_count(guint64 word)
{
  word -= (word >> 1) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
  return (((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56;
}

/* The number of the lowest bit that is set. */
static inline guint
pg_lowest_bit(guint64 bits)
{
  return __builtin_ctzll(bits);
}

/* The mines of row y. Rows off the board have none. */
static inline const guint64 *
pg_mines_row(const PgGrid *grid, int y)
{
  static const guint64 no_mines[PG_MINES_MAX_WORDS];

  return y >= 0 && y < grid->height ? pg_grid_row(grid, y) : no_mines;
}
