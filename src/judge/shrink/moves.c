#include "judge/shrink/moves.h"

static guint
divide_up(guint a, guint b)
{
  return (a + b - 1) / b;
}

guint
pg_chunks_count(guint n)
{
  guint count = n;

  for (guint length = n; length > 1; length = divide_up(length, 2))
    count += divide_up(n, length);
  return count;
}

PgChunk
pg_chunks_get(guint n, guint index)
{
  guint length = n;

  g_assert(n > 0);
  for (; length > 1 && index >= divide_up(n, length); length = divide_up(length, 2))
    index -= divide_up(n, length);

  guint start = (divide_up(n, length) - 1 - index) * length;

  return (PgChunk){start, MIN(length, n - start)};
}

guint
pg_count_piece_chunks(const PgPuzzle *board)
{
  return pg_chunks_count(pg_cells_count(board->grid));
}

PgGrid *
pg_clear_pieces(const PgGrid *grid, PgChunk pieces)
{
  PgGrid *cleared = pg_grid_fork(grid);
  guint seen = 0;

  for (int x = 0; x < grid->width; x++) {
    for (int y = 0; y < grid->height; y++) {
      if (pg_grid_get(grid, x, y) == PG_CELL_EMPTY)
        continue;
      if (seen >= pieces.start && seen < pieces.start + pieces.length)
        pg_grid_set(cleared, x, y, PG_CELL_EMPTY);
      seen++;
    }
  }
  return cleared;
}

static int
skip(int line, PgChunk gone)
{
  return line < (int)gone.start ? line : line + (int)gone.length;
}

PgGrid *
pg_cut_lines(const PgGrid *grid, PgChunk columns, PgChunk rows)
{
  int width = grid->width - (int)columns.length;
  int height = grid->height - (int)rows.length;

  if (width < 1 || height < 1)
    return NULL;

  PgGrid *cut = pg_grid_new(width, height, grid->depth);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      pg_grid_set(cut, x, y, pg_grid_get(grid, skip(x, columns), skip(y, rows)));
  }
  return cut;
}
