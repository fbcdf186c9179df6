/* Reads the cells of a board with their numbers: how many of the eight neighbours are mines. */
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

/* A row of mines with the rows above and below it, for asking about many of its cells. */
typedef struct {
  const guint64 *above, *row, *below;
  guint last_word;
} PgMinesStrip;

static inline PgMinesStrip
pg_mines_strip(const PgGrid *grid, int y)
{
  return (PgMinesStrip){pg_mines_row(grid, y - 1), pg_mines_row(grid, y), pg_mines_row(grid, y + 1),
                        (guint)(grid->width - 1) / PG_WORD_BITS};
}

/* Returns cells x - 1, x and x + 1 of `row` as bits 0, 1 and 2. */
static inline guint
pg_mines_triple(const guint64 *row, guint last_word, guint x)
{
  guint word = x / PG_WORD_BITS;
  guint bit = x % PG_WORD_BITS;

  if (G_UNLIKELY(bit == 0))
    return (row[word] & 3) << 1 | (word > 0 ? row[word - 1] >> 63 : 0);
  if (G_UNLIKELY(bit == 63))
    return row[word] >> 62 | (word < last_word ? (row[word + 1] & 1) << 2 : 0);
  return (row[word] >> (bit - 1)) & 7;
}

/* Writes cell x to `spot`, open and without marks. The spot is not returned, because compilers
 * would build it on the stack, which is much slower. */
static inline void
pg_mines_strip_read(const PgMinesStrip *strip, int x, PgSpot *spot)
{
  static const guint8 mines_in[8] = {0, 1, 1, 2, 1, 2, 2, 3};
  guint above = pg_mines_triple(strip->above, strip->last_word, x);
  guint level = pg_mines_triple(strip->row, strip->last_word, x);
  guint below = pg_mines_triple(strip->below, strip->last_word, x);

  *spot = (PgSpot){0};
  spot->cell = (level >> 1) & 1;
  spot->mines_around = mines_in[above] + mines_in[level & 5] + mines_in[below];
}

/* Whether the cell is safe and has no mine next to it. */
static inline gboolean
pg_mines_is_zero(const PgGrid *grid, PgPoint cell)
{
  PgMinesStrip strip = pg_mines_strip(grid, cell.y);
  PgSpot spot;

  pg_mines_strip_read(&strip, cell.x, &spot);
  return spot.cell + spot.mines_around == 0;
}
