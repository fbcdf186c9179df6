#include "kinds/mines/repair/moves.h"

#include "kinds/mines/around.h"
#include "kinds/mines/repair/repair.h"

#include <math.h>

enum {
  MAX_MOVES_SHORTENED = 300 /* The time to shorten them grows with the square of their number. */
};

GArray *
pg_list_extra_mines(const PgGrid *grid, const PgGrid *other)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  for (int y = 0; y < grid->height; y++) {
    const guint64 *row = pg_mines_row(grid, y), *other_row = pg_mines_row(other, y);

    for (int word = 0; word < pg_bits_words_for(grid->width); word++) {
      for (guint64 bits = row[word] & ~other_row[word]; bits != 0; bits &= bits - 1) {
        PgPoint cell = {word * PG_WORD_BITS + (int)pg_lowest_bit(bits), y};

        g_array_append_val(cells, cell);
      }
    }
  }
  return cells;
}

static double
distance(PgPoint a, PgPoint b)
{
  return hypot(a.x - b.x, a.y - b.y);
}

/* Two moves swap their ends if that makes them shorter, which also undoes every crossing. */
static gboolean
swap_ends(PgMineMove *moves, guint n_moves)
{
  const double least_gain = 1e-6; /* Rounding must not make a swap and its reverse both gain. */
  gboolean swapped = FALSE;

  for (PgMineMove *a = moves; a < moves + n_moves; a++) {
    for (PgMineMove *b = moves; b < a; b++) {
      PgPoint end = a->to;

      if (distance(a->from, b->to) + distance(b->from, a->to) + least_gain <
          distance(a->from, a->to) + distance(b->from, b->to)) {
        a->to = b->to;
        b->to = end;
        swapped = TRUE;
      }
    }
  }
  return swapped;
}

GArray *
pg_list_mine_moves(const PgGrid *before, const PgGrid *after)
{
  g_autoptr(GArray) left = pg_list_extra_mines(before, after);
  g_autoptr(GArray) landed = pg_list_extra_mines(after, before);
  GArray *moves = g_array_sized_new(FALSE, FALSE, sizeof(PgMineMove), left->len);
  gboolean may_shorten = left->len > 1 && left->len <= MAX_MOVES_SHORTENED;

  g_assert(left->len == landed->len);
  for (guint i = 0; i < left->len; i++) {
    PgMineMove move = {g_array_index(left, PgPoint, i), g_array_index(landed, PgPoint, i)};

    g_array_append_val(moves, move);
  }
  while (may_shorten)
    may_shorten = swap_ends(&g_array_index(moves, PgMineMove, 0), moves->len);
  return moves;
}
