#include "document/reshape/cells.h"

#include "core/random.h"
#include "mines/bits.h"

#include <string.h>

enum {
  CHANCE_BITS = 12, /* A chance is a fraction of 4,096. */
};

static int
count_words(const PgGrid *grid)
{
  return (int)(grid->stride / sizeof(guint64));
}

static PgGrid *
new_like(const PgGrid *grid)
{
  return pg_grid_new(grid->width, grid->height, grid->depth);
}

/* The 64 cells of a row from x on. Cells to either side of the row are 0. */
static guint64
read_bits(const guint64 *row, int n_words, int x)
{
  int offset = (int)((guint)x % PG_WORD_BITS);
  int word = (x - offset) / PG_WORD_BITS;
  guint64 low = word >= 0 && word < n_words ? row[word] : 0;
  guint64 high = word >= -1 && word + 1 < n_words ? row[word + 1] : 0;

  return offset == 0 ? low : low >> offset | high << (PG_WORD_BITS - offset);
}

static void
clear_padding(guint64 *row, int width)
{
  if (width % PG_WORD_BITS != 0)
    row[width / PG_WORD_BITS] &= (G_GUINT64_CONSTANT(1) << width % PG_WORD_BITS) - 1;
}

static guint64
reverse_bits(guint64 word)
{
  word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
  word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
  word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(word);
}

PgGrid *
pg_cells_mirror(const PgGrid *grid)
{
  PgGrid *result = new_like(grid);
  int n_words = count_words(grid);

  for (int y = 0; y < grid->height; y++) {
    const void *from = pg_grid_row(grid, y);
    void *to = pg_grid_edit_row(result, y);

    if (grid->depth == PG_GRID_BYTES) {
      for (int x = 0; x < grid->width; x++)
        ((PgCell *)to)[x] = ((const PgCell *)from)[grid->width - 1 - x];
    } else {
      for (int i = 0; i < n_words; i++)
        ((guint64 *)to)[i] =
            reverse_bits(read_bits(from, n_words, grid->width - (i + 1) * PG_WORD_BITS));
    }
  }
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
pg_cells_reframe(const PgGrid *grid, PgRect frame)
{
  PgGrid *result = pg_grid_new(frame.width, frame.height, grid->depth);
  PgRect kept = pg_rect_intersect(frame, pg_grid_bounds(grid));

  if (pg_rect_is_empty(kept))
    return result;
  for (int y = kept.y; y < kept.y + kept.height; y++) {
    const void *from = pg_grid_row(grid, y);
    void *to = pg_grid_edit_row(result, y - frame.y);

    if (grid->depth == PG_GRID_BYTES) {
      memcpy((PgCell *)to + (kept.x - frame.x), (const PgCell *)from + kept.x, kept.width);
    } else {
      for (int i = 0; i < count_words(result); i++)
        ((guint64 *)to)[i] = read_bits(from, count_words(grid), frame.x + i * PG_WORD_BITS);
      clear_padding(to, frame.width);
    }
  }
  return result;
}

PgGrid *
pg_cells_shift(const PgGrid *grid, int step)
{
  g_assert(step == 1 || step == -1);

  PgGrid *result = pg_cells_reframe(grid, (PgRect){-step, 0, grid->width, grid->height});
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

/* 64 bits, each set with the given chance. AND with a fair word halves a chance and OR halves what
 * it lacks, so the chance is built from its binary digits, the last first. */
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
      for (int i = 0; i < count_words(grid); i++)
        ((guint64 *)to)[i] = random_bits(&random, chance);
      clear_padding(to, grid->width);
    }
  }
  return result;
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
      for (int i = 0; i < count_words(grid); i++)
        count += pg_bits_count(((const guint64 *)row)[i]);
    }
  }
  return count;
}
