#include "core/shapes.h"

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

/* Blocks of bits go a word at a time, which keeps a drag over the largest board smooth. */

static int
count_words(int cells)
{
  return (cells + 63) / 64;
}

/* The bits of word number `word` that lie in the columns of `area`. It holds at least one. */
static guint64
mask_columns(PgRect area, int word)
{
  int first = MAX(area.x - word * 64, 0);
  int end = MIN(area.x + area.width - word * 64, 64);

  return (G_MAXUINT64 << first) & (G_MAXUINT64 >> (64 - end));
}

static void
write_bits(PgGrid *grid, int word, int y, guint64 mask, guint64 bits)
{
  guint64 changes = (((const guint64 *)pg_grid_row(grid, y))[word] ^ bits) & mask;

  /* Writing what is there already must not cost a band. */
  if (changes != 0)
    ((guint64 *)pg_grid_edit_row(grid, y))[word] ^= changes;
}

/* The 64 cells from column x on. It may be as low as -63. */
static guint64
read_bits(const PgGrid *grid, int x, int y)
{
  const guint64 *row = pg_grid_row(grid, y);

  if (x < 0)
    return row[0] << -x;
  if (x % 64 == 0 || x / 64 + 1 == count_words(grid->width))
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
      for (int word = area.x / 64; word < count_words(area.x + area.width); word++)
        write_bits(grid, word, y, mask_columns(area, word), cell ? G_MAXUINT64 : 0);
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
      for (int word = area.x / 64; word < count_words(area.x + area.width); word++)
        write_bits(grid, word, y, mask_columns(area, word),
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

/* A breadth-first search whose nodes are words of 64 cells. A maze can lead it through a word 32
 * times, so a visit must be cheap: nodes are stored by column, which keeps a step up or down within
 * the cache, and a border of closed nodes saves checking for edges. */
typedef struct {
  guint64 *open;  /* For each word, the cells that could be filled and have not been reached. */
  guint64 *fresh; /* Those that have been reached but not spread from. */
  int *queue;     /* A ring of the words that have fresh cells. */
  gsize ring_mask;
  int column; /* How many nodes there are to a column. */
  gsize head, tail;
} Flood;

static guint64
match_cells(const PgGrid *grid, int word, int y, PgCell cell)
{
  guint64 matches = 0;

  if (grid->depth == PG_GRID_BITS)
    return (read_bits(grid, word * 64, y) ^ (cell ? 0 : G_MAXUINT64)) &
           mask_columns(pg_grid_bounds(grid), word);
  for (int x = word * 64; x < MIN(word * 64 + 64, grid->width); x++)
    matches |= (guint64)(pg_grid_get(grid, x, y) == cell) << (x % 64);
  return matches;
}

static void
set_cells(PgGrid *grid, int word, int y, guint64 mask, PgCell cell)
{
  if (grid->depth == PG_GRID_BITS)
    write_bits(grid, word, y, mask, cell ? G_MAXUINT64 : 0);
  else
    for (int x = word * 64; mask != 0; x++, mask >>= 1)
      if (mask & 1)
        pg_grid_set(grid, x, y, cell);
}

/* Grows `seeds` both ways through `open`, in strides that double. */
static guint64
spread(guint64 seeds, guint64 open)
{
  guint64 up = open;
  guint64 down = open;

  for (int stride = 1; stride < 64; stride *= 2) {
    if (((seeds << 1 | seeds >> 1) & open & ~seeds) == 0)
      break;
    seeds |= (up & seeds << stride) | (down & seeds >> stride);
    up &= up << stride;
    down &= down >> stride;
  }
  return seeds;
}

static int
node_at(const Flood *flood, int word, int y)
{
  return (word + 1) * flood->column + y;
}

static inline void
reach(Flood *flood, int node, guint64 cells)
{
  cells &= flood->open[node];
  if (cells == 0)
    return;
  if (flood->fresh[node] == 0)
    flood->queue[flood->tail++ & flood->ring_mask] = node;
  flood->fresh[node] |= cells;
  flood->open[node] &= ~cells;
}

/* Takes every cell that can be reached out of `open`. */
static void
drain(Flood flood, PgPoint start)
{
  reach(&flood, node_at(&flood, start.x / 64, start.y), G_GUINT64_CONSTANT(1) << (start.x % 64));
  while (flood.head < flood.tail) {
    int node = flood.queue[flood.head++ & flood.ring_mask];
    guint64 cells = spread(flood.fresh[node], flood.open[node]);

    flood.fresh[node] = 0;
    flood.open[node] &= ~cells;
    reach(&flood, node - 1, cells);
    reach(&flood, node + 1, cells);
    if (cells << 63 != 0)
      reach(&flood, node - flood.column, cells << 63);
    if (cells >> 63 != 0)
      reach(&flood, node + flood.column, cells >> 63);
  }
}

void
pg_flood_fill(PgGrid *grid, PgPoint start, PgCell cell)
{
  if (!pg_rect_contains(pg_grid_bounds(grid), start) || pg_grid_get(grid, start.x, start.y) == cell)
    return;

  PgCell replaced = pg_grid_get(grid, start.x, start.y);
  int words = count_words(grid->width);
  int column = grid->height + 1;
  gsize size = (gsize)(words + 2) * column;
  gsize ring_size = (gsize)1 << g_bit_storage(size);
  g_autofree guint64 *open = g_new0(guint64, size);
  g_autofree guint64 *fresh = g_new0(guint64, size);
  g_autofree int *queue = g_new0(int, ring_size);
  Flood flood = {open, fresh, queue, ring_size - 1, column};

  for (int y = 0; y < grid->height; y++)
    for (int word = 0; word < words; word++)
      open[node_at(&flood, word, y)] = match_cells(grid, word, y, replaced);
  drain(flood, start);
  for (int y = 0; y < grid->height; y++)
    for (int word = 0; word < words; word++)
      set_cells(grid, word, y,
                match_cells(grid, word, y, replaced) & ~open[node_at(&flood, word, y)], cell);
}
