#include "model/transforms.h"

#include "base/bits.h"
#include "base/random.h"
#include "model/shapes.h"

#include <string.h>

enum {
  CHANCE_BITS = 12, /* A chance is a fraction of 4,096. */
};

static PgGrid *
new_like(const PgGrid *grid)
{
  return pg_grid_new(grid->width, grid->height, grid->depth);
}

static guint64
reverse_bits(guint64 word)
{
  word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
  word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
  word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(word);
}

/* Reversing whole words brings the padding to the left, where it is cut off. */
static PgGrid *
mirror_bits(const PgGrid *grid)
{
  int n_words = pg_bits_words_for(grid->width);
  g_autoptr(PgGrid) padded = pg_grid_new(n_words * PG_WORD_BITS, grid->height, PG_GRID_BITS);

  for (int y = 0; y < grid->height; y++) {
    const guint64 *from = pg_grid_row(grid, y);
    guint64 *to = pg_grid_edit_row(padded, y);

    for (int i = 0; i < n_words; i++)
      to[i] = reverse_bits(from[n_words - 1 - i]);
  }
  return pg_copy_cells(padded, (PgRect){padded->width - grid->width, 0, grid->width, grid->height});
}

PgGrid *
pg_cells_mirror(const PgGrid *grid)
{
  if (grid->depth == PG_GRID_BITS)
    return mirror_bits(grid);

  PgGrid *result = new_like(grid);

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      pg_grid_set(result, x, y, pg_grid_get(grid, grid->width - 1 - x, y));
  return result;
}

PgGrid *
pg_cells_flip(const PgGrid *grid)
{
  PgGrid *result = new_like(grid);

  for (int y = 0; y < grid->height; y++)
    memcpy(pg_grid_edit_row(result, y), pg_grid_row(grid, grid->height - 1 - y), grid->stride);
  return result;
}

/* Exchanges the block's top right and bottom left quarters, then those of each quarter, and so on
 * down to single bits. */
static void
transpose_block(guint64 block[PG_WORD_BITS])
{
  guint64 left = G_MAXUINT32;

  for (int side = PG_WORD_BITS / 2; side > 0; side /= 2, left ^= left << side) {
    for (int y = 0; y < PG_WORD_BITS; y = (y + side + 1) & ~side) {
      guint64 different = (block[y] >> side ^ block[y + side]) & left;

      block[y] ^= different << side;
      block[y + side] ^= different;
    }
  }
}

static void
transpose_bits(const PgGrid *grid, PgGrid *result)
{
  for (int top = 0; top < grid->height; top += PG_WORD_BITS) {
    for (int left = 0; left < grid->width; left += PG_WORD_BITS) {
      guint64 block[PG_WORD_BITS] = {0};

      for (int y = 0; y < MIN(PG_WORD_BITS, grid->height - top); y++)
        block[y] = ((const guint64 *)pg_grid_row(grid, top + y))[left / PG_WORD_BITS];
      transpose_block(block);
      for (int x = 0; x < MIN(PG_WORD_BITS, grid->width - left); x++)
        ((guint64 *)pg_grid_edit_row(result, left + x))[top / PG_WORD_BITS] = block[x];
    }
  }
}

PgGrid *
pg_cells_transpose(const PgGrid *grid)
{
  PgGrid *result = pg_grid_new(grid->height, grid->width, grid->depth);

  if (grid->depth == PG_GRID_BITS) {
    transpose_bits(grid, result);
    return result;
  }
  for (int y = 0; y < result->height; y++) {
    PgCell *to = pg_grid_edit_row(result, y);

    for (int x = 0; x < result->width; x++)
      to[x] = ((const PgCell *)pg_grid_row(grid, x))[y];
  }
  return result;
}

PgGrid *
pg_cells_shift(const PgGrid *grid, int step)
{
  g_assert(step == 1 || step == -1);

  PgGrid *result = pg_copy_cells(grid, (PgRect){-step, 0, grid->width, grid->height});
  int leaving = step > 0 ? grid->width - 1 : 0;

  for (int y = 0; y < grid->height; y++)
    pg_grid_set(result, grid->width - 1 - leaving, y, pg_grid_get(grid, leaving, y));
  return result;
}

PgGrid *
pg_cells_swap(const PgGrid *grid, PgCell a, PgCell b)
{
  g_assert(grid->depth == PG_GRID_BYTES);

  PgGrid *result = pg_grid_fork(grid);

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      PgCell cell = pg_grid_get(grid, x, y);

      if (cell == a || cell == b)
        pg_grid_set(result, x, y, cell == a ? b : a);
    }
  }
  return result;
}

/* Returns 64 bits that are each set with `chance`. AND with a random word halves the chance, and OR
 * halves what it lacks of 1, so the chance is built from its binary digits, the last first. */
static guint64
random_bits(PgRandom *random, guint chance)
{
  guint64 word = 0;

  if (chance == 1U << CHANCE_BITS)
    return G_MAXUINT64;
  for (int digit = 0; digit < CHANCE_BITS; digit++)
    word = chance >> digit & 1 ? word | pg_random_next(random) : word & pg_random_next(random);
  return word;
}

PgGrid *
pg_cells_scatter(const PgGrid *grid, int percent, int n_values, guint64 seed)
{
  g_assert(percent >= 0 && percent <= 100 && n_values >= 1);

  PgGrid *result = new_like(grid);
  guint chance = (((guint)percent << CHANCE_BITS) + 50) / 100;
  PgRandom random = {seed};

  for (int y = 0; y < grid->height; y++) {
    void *to = pg_grid_edit_row(result, y);

    if (grid->depth == PG_GRID_BYTES) {
      for (int x = 0; x < grid->width; x++) {
        gboolean filled = pg_random_next(&random) >> (PG_WORD_BITS - CHANCE_BITS) < chance;
        PgCell value = 1 + pg_random_next(&random) % n_values;

        ((PgCell *)to)[x] = filled ? value : PG_CELL_EMPTY;
      }
    } else {
      for (int i = 0; i < pg_bits_words_for(grid->width); i++)
        ((guint64 *)to)[i] = random_bits(&random, chance) & pg_bits_in_columns(0, grid->width, i);
    }
  }
  return result;
}

guint
pg_cells_values_in(const PgGrid *grid, PgRect area)
{
  guint values = 0;

  area = pg_rect_intersect(area, pg_grid_bounds(grid));
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++)
      values |= 1U << pg_grid_get(grid, x, y);
  }
  return values;
}

guint
pg_cells_count(const PgGrid *grid)
{
  guint count = 0;

  for (int y = 0; y < grid->height; y++) {
    const void *row = pg_grid_row(grid, y);

    if (grid->depth == PG_GRID_BYTES) {
      for (int x = 0; x < grid->width; x++)
        count += ((const PgCell *)row)[x] != PG_CELL_EMPTY;
    } else {
      for (int i = 0; i < pg_bits_words_for(grid->width); i++)
        count += pg_bits_count(((const guint64 *)row)[i]);
    }
  }
  return count;
}
