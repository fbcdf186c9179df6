#include "paint/specks.h"

#include "base/bits.h"

enum {
  /* Of the nine blocks around and at a speck. A slanting line climbs like stairs through five. */
  MAX_FILLED = 5,
};

struct PgSpecks {
  const PgGrid *grid;
  int stride;
  PgRect area;    /* With a border of one block. */
  guint8 *filled; /* For each block of it: whether any cell is set. */
};

static guint8 *
filled_at(const PgSpecks *specks, int x, int y)
{
  return &specks->filled[(gsize)(y - specks->area.y) * specks->area.width + (x - specks->area.x)];
}

static PgRect
cells_of(const PgSpecks *specks, PgRect blocks)
{
  int stride = specks->stride;

  return pg_rect_intersect(
      (PgRect){blocks.x * stride, blocks.y * stride, blocks.width * stride, blocks.height * stride},
      pg_grid_bounds(specks->grid));
}

static void
survey_row(PgSpecks *specks, int row)
{
  PgRect cells = cells_of(specks, (PgRect){specks->area.x, row, specks->area.width, 1});
  int end = cells.x + cells.width;
  int block = cells.x / specks->stride;

  for (int x = cells.x; x < end;) {
    int word_end = MIN((x / PG_WORD_BITS + 1) * PG_WORD_BITS, end);
    guint64 merged = 0;

    for (int y = cells.y; y < cells.y + cells.height; y++)
      merged |= ((const guint64 *)pg_grid_row(specks->grid, y))[x / PG_WORD_BITS];
    while (x < word_end) {
      int block_end = (block + 1) * specks->stride;
      int count = MIN(block_end, word_end) - x;

      *filled_at(specks, block, row) |=
          (merged >> (x % PG_WORD_BITS) << (PG_WORD_BITS - count)) != 0;
      x += count;
      block += x == block_end;
    }
  }
}

PgSpecks *
pg_specks_new(const PgGrid *grid, int stride, PgRect area)
{
  PgSpecks *specks = g_new(PgSpecks, 1);

  g_assert(grid->depth == PG_GRID_BITS);
  area = pg_rect_grow(area, 1);
  *specks = (PgSpecks){grid, stride, area, g_new0(guint8, (gsize)area.width * area.height)};
  for (int row = area.y; row < area.y + area.height; row++)
    survey_row(specks, row);
  return specks;
}

void
pg_specks_free(PgSpecks *specks)
{
  g_free(specks->filled);
  g_free(specks);
}

gboolean
pg_specks_find(const PgSpecks *specks, PgPoint block, PgPoint *cell)
{
  int filled = 0;
  PgRect cells;

  if (!*filled_at(specks, block.x, block.y))
    return FALSE;
  for (int y = block.y - 1; y <= block.y + 1; y++) {
    const guint8 *three = filled_at(specks, block.x - 1, y);

    filled += three[0] + three[1] + three[2];
  }
  if (filled > MAX_FILLED)
    return FALSE;

  cells = cells_of(specks, (PgRect){block.x, block.y, 1, 1});
  for (cell->y = cells.y; cell->y < cells.y + cells.height; cell->y++) {
    for (cell->x = cells.x; cell->x < cells.x + cells.width; cell->x++) {
      if (pg_grid_get(specks->grid, cell->x, cell->y))
        return TRUE;
    }
  }
  g_assert_not_reached();
}
