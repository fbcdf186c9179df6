#include "kinds/mines/neighbourhood.h"

#include "kinds/mines/around.h"

enum {
  REACH = 4,
  SIDE = 2 * REACH + 1,
  MIDDLE = 0x7c, /* The neighbourhood's five cells in a row of nine. */
};

static guint
read_around(const PgGrid *grid, int x, int y)
{
  const guint64 *row = pg_mines_row(grid, y);
  guint first = MAX(x - REACH, 0), last = MIN(x + REACH, grid->width - 1);
  guint64 bits = row[first / PG_WORD_BITS] >> first % PG_WORD_BITS;

  if (last / PG_WORD_BITS != first / PG_WORD_BITS)
    bits |= row[last / PG_WORD_BITS] << (PG_WORD_BITS - first % PG_WORD_BITS);
  return (guint)(bits << MAX(REACH - x, 0)) & ((1U << SIDE) - 1);
}

static guint
grown(const guint *rows, int y)
{
  guint tall = rows[y - 1] | rows[y] | rows[y + 1];

  return tall << 1 | tall | tall >> 1;
}

static void
describe(const guint *mines, const guint *board, PgNeighbourhood *cells)
{
  guint zeros[SIDE];
  guint64 singles = 0;

  for (int y = 1; y < SIDE - 1; y++)
    zeros[y] = board[y] & ~grown(mines, y);
  for (int y = 2; y < SIDE - 2; y++) {
    cells->zeros[y - 2] = (zeros[y] & MIDDLE) >> 2;
    singles = singles << 8 | (board[y] & MIDDLE & ~mines[y] & ~grown(zeros, y));
  }
  cells->n_singles = (int)pg_bits_count(singles);
}

void
pg_neighbourhood_toggle(const PgGrid *grid, PgPoint cell, PgNeighbourhood *before,
                        PgNeighbourhood *after)
{
  guint columns =
      (~0U << MAX(REACH - cell.x, 0)) & ~(~0U << MIN(REACH + grid->width - cell.x, SIDE));
  guint mines[SIDE], board[SIDE];

  for (int i = 0; i < SIDE; i++) {
    int y = cell.y - REACH + i;

    mines[i] = read_around(grid, cell.x, y);
    board[i] = y >= 0 && y < grid->height ? columns : 0;
  }
  describe(mines, board, before);
  mines[REACH] ^= 1U << REACH;
  describe(mines, board, after);
}

int
pg_neighbourhood_change_in_singles(const PgGrid *grid, PgPoint cell)
{
  PgNeighbourhood before, after;

  pg_neighbourhood_toggle(grid, cell, &before, &after);
  return after.n_singles - before.n_singles;
}
