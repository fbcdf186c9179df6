/* Cells as bits, 64 to a word, laid out as in a PG_GRID_BITS grid. */
#pragma once

#include <glib.h>

enum {
  PG_WORD_BITS = 64
};

/* How many words a row of so many cells takes. */
static inline int
pg_bits_words_for(int cells)
{
  return (cells + PG_WORD_BITS - 1) / PG_WORD_BITS;
}

/* The bits of word number `word` that lie in `width` columns from x on. At least one bit must. */
static inline guint64
pg_bits_in_columns(int x, int width, int word)
{
  int first = MAX(x - word * PG_WORD_BITS, 0);
  int end = MIN(x + width - word * PG_WORD_BITS, PG_WORD_BITS);

  return (G_MAXUINT64 << first) & (G_MAXUINT64 >> (PG_WORD_BITS - end));
}

/* Compilers turn this function into one instruction where the target has POPCNT. On any other
 * target, __builtin_popcountll() would be a call. */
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
