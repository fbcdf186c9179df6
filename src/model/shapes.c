#include "model/shapes.h"

#include "base/bits.h"

#include <math.h>
#include <string.h>

static int
count_moves(PgPoint from, PgPoint to)
{
  return MAX(ABS(to.x - from.x), ABS(to.y - from.y));
}

static PgPoint
point_after(PgPoint from, PgPoint to, int moves)
{
  double part = moves == 0 ? 0 : (double)moves / count_moves(from, to);

  return (PgPoint){from.x + (int)lround((to.x - from.x) * part),
                   from.y + (int)lround((to.y - from.y) * part)};
}

void
pg_draw_line(PgGrid *grid, PgPoint from, PgPoint to, PgCell cell)
{
  for (int moves = 0; moves <= count_moves(from, to); moves++) {
    PgPoint point = point_after(from, to, moves);

    if (pg_rect_contains(pg_grid_bounds(grid), point))
      pg_grid_set(grid, point.x, point.y, cell);
  }
}

gboolean
pg_line_enters(PgRect bounds, PgPoint from, PgPoint to, PgPoint *entry)
{
  for (int moves = 0; moves <= count_moves(from, to); moves++) {
    *entry = point_after(from, to, moves);
    if (pg_rect_contains(bounds, *entry))
      return TRUE;
  }
  return FALSE;
}

/* Grids of bits are written a word at a time, which keeps a drag over the largest board smooth. */

static void
write_bits(PgGrid *grid, int word, int y, guint64 mask, guint64 bits)
{
  guint64 changes = (((const guint64 *)pg_grid_row(grid, y))[word] ^ bits) & mask;

  /* Writing a value that is already there must not copy a shared band. */
  if (changes != 0)
    ((guint64 *)pg_grid_edit_row(grid, y))[word] ^= changes;
}

/* Returns the 64 cells from column x on. x may be as low as -63. */
static guint64
read_bits(const PgGrid *grid, int x, int y)
{
  const guint64 *row = pg_grid_row(grid, y);

  if (x < 0)
    return row[0] << -x;
  if (x % 64 == 0 || x / 64 + 1 == pg_bits_words_for(grid->width))
    return row[x / 64] >> (x % 64);
  return row[x / 64] >> (x % 64) | row[x / 64 + 1] << (64 - x % 64);
}

void
pg_fill_rect(PgGrid *grid, PgRect area, PgCell cell)
{
  area = pg_rect_intersect(area, pg_grid_bounds(grid));
  for (int y = area.y; y < area.y + area.height; y++) {
    if (grid->depth == PG_GRID_BYTES)
      memset((PgCell *)pg_grid_edit_row(grid, y) + area.x, cell, area.width);
    else
      for (int word = area.x / 64; word < pg_bits_words_for(area.x + area.width); word++)
        write_bits(grid, word, y, pg_bits_in_columns(area.x, area.width, word),
                   cell ? G_MAXUINT64 : 0);
  }
}

void
pg_paste_cells(PgGrid *grid, const PgGrid *cells, PgPoint corner)
{
  PgRect area = pg_rect_intersect((PgRect){corner.x, corner.y, cells->width, cells->height},
                                  pg_grid_bounds(grid));

  g_assert(grid->depth == cells->depth);
  for (int y = area.y; y < area.y + area.height; y++) {
    if (grid->depth == PG_GRID_BYTES)
      memcpy((PgCell *)pg_grid_edit_row(grid, y) + area.x,
             (const PgCell *)pg_grid_row(cells, y - corner.y) + area.x - corner.x, area.width);
    else
      for (int word = area.x / 64; word < pg_bits_words_for(area.x + area.width); word++)
        write_bits(grid, word, y, pg_bits_in_columns(area.x, area.width, word),
                   read_bits(cells, word * 64 - corner.x, y - corner.y));
  }
}

PgGrid *
pg_copy_cells(const PgGrid *grid, PgRect area)
{
  PgGrid *cells = pg_grid_new(area.width, area.height, grid->depth);

  pg_paste_cells(cells, grid, (PgPoint){-area.x, -area.y});
  return cells;
}
