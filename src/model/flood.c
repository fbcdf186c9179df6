/* The flood is a breadth-first search over tiles of 64 columns and two rows. The two cells of such
 * a column always touch, so a column is reached as a whole, and one bit stands for it.
 *
 * A maze leads the search through each tile dozens of times, in an order that no processor can
 * predict. So the loop has few branches, and a border of closed tiles saves checking for edges. */
#include "model/flood.h"

#include "base/bits.h"

/* Each field has a bit for each column of the tile. */
typedef struct {
  guint64 open;       /* The column has a cell to fill, and has not been reached. */
  guint64 fresh;      /* The column has been reached, but its neighbours have not been tried. */
  guint64 joins_left; /* A cell to fill has another on its left. */
  guint64 joins_down; /* A cell to fill has another under it, in the tile below. */
} Tile;

typedef struct {
  Tile *tiles; /* The tiles are stored by column, so that a step up or down stays in the cache. */
  int column;  /* How many tiles a column of tiles has. */
  int *queue;  /* A ring of the tiles that have fresh columns. */
  gsize ring_mask, head, tail;
} Flood;

static int
tile_at(const Flood *flood, int word, int y)
{
  return (word + 1) * flood->column + y / 2 + 1;
}

/* Rows below the grid match nothing. */
static inline guint64
match_cells(const PgGrid *grid, int word, int y, PgCell cell)
{
  guint64 matches = 0;

  if (y >= grid->height)
    return 0;
  if (grid->depth == PG_GRID_BITS)
    return (((const guint64 *)pg_grid_row(grid, y))[word] ^ (cell ? 0 : G_MAXUINT64)) &
           pg_bits_in_columns(0, grid->width, word);
  for (int x = word * PG_WORD_BITS; x < MIN((word + 1) * PG_WORD_BITS, grid->width); x++)
    matches |= (guint64)(pg_grid_get(grid, x, y) == cell) << (x % PG_WORD_BITS);
  return matches;
}

static void
load_tiles(const Flood *flood, const PgGrid *grid, int y, PgCell replaced)
{
  guint64 upper_carry = 0, lower_carry = 0;

  for (int word = 0; word < pg_bits_words_for(grid->width); word++) {
    guint64 upper = match_cells(grid, word, y, replaced);
    guint64 lower = match_cells(grid, word, y + 1, replaced);

    flood->tiles[tile_at(flood, word, y)] = (Tile){
        .open = upper | lower,
        .joins_left = (upper & (upper << 1 | upper_carry)) | (lower & (lower << 1 | lower_carry)),
        .joins_down = lower & match_cells(grid, word, y + 2, replaced),
    };
    upper_carry = upper >> 63;
    lower_carry = lower >> 63;
  }
}

/* Grows `columns` to the ends of their runs: to the right as the carry of a sum does, and to the
 * left in strides that double. */
static inline guint64
extend_runs(guint64 columns, guint64 joins_left)
{
  guint64 joins_right = joins_left >> 1;
  guint64 carried = (joins_right + (columns & joins_right)) ^ joins_right;

#pragma GCC unroll 6
  for (int stride = 1; stride < PG_WORD_BITS; stride *= 2) {
    columns |= (columns & joins_left) >> stride;
    joins_left &= joins_left << stride;
  }
  return columns | carried;
}

static inline void
reach(Flood *flood, int index, guint64 columns)
{
  Tile *tile = &flood->tiles[index];

  columns &= tile->open;
  flood->queue[flood->tail & flood->ring_mask] = index;
  flood->tail += (columns != 0) & (tile->fresh == 0);
  tile->fresh |= columns;
  tile->open &= ~columns;
}

/* Clears the `open` bit of every column that can be reached from `start`. */
static void
reach_all(Flood flood, PgPoint start)
{
  reach(&flood, tile_at(&flood, start.x / PG_WORD_BITS, start.y),
        G_GUINT64_CONSTANT(1) << (start.x % PG_WORD_BITS));
  while (flood.head < flood.tail) {
    int index = flood.queue[flood.head++ & flood.ring_mask];
    Tile *tile = &flood.tiles[index];
    guint64 columns = extend_runs(tile->fresh, tile->joins_left);

    tile->fresh = 0;
    tile->open &= ~columns;
    reach(&flood, index - 1, columns & tile[-1].joins_down);
    reach(&flood, index + 1, columns & tile->joins_down);
    if (columns & tile->joins_left & 1)
      reach(&flood, index - flood.column, G_GUINT64_CONSTANT(1) << 63);
    if (columns >> 63 != 0)
      reach(&flood, index + flood.column, tile[flood.column].joins_left & 1);
  }
}

static void
fill_row(const Flood *flood, PgGrid *grid, int y, PgCell replaced, PgCell cell)
{
  guint64 *row = NULL; /* The row is fetched only when needed, since writing copies a band. */

  for (int word = 0; word < pg_bits_words_for(grid->width); word++) {
    guint64 reached =
        match_cells(grid, word, y, replaced) & ~flood->tiles[tile_at(flood, word, y)].open;

    if (grid->depth == PG_GRID_BYTES) {
      for (; reached != 0; reached &= reached - 1)
        pg_grid_set(grid, word * PG_WORD_BITS + (int)pg_lowest_bit(reached), y, cell);
    } else if (reached != 0) {
      row = row != NULL ? row : pg_grid_edit_row(grid, y);
      row[word] ^= reached;
    }
  }
}

void
pg_flood_fill(PgGrid *grid, PgPoint start, PgCell cell)
{
  if (!pg_rect_contains(pg_grid_bounds(grid), start) || pg_grid_get(grid, start.x, start.y) == cell)
    return;

  PgCell replaced = pg_grid_get(grid, start.x, start.y);
  int column = (grid->height + 1) / 2 + 1;
  gsize n_tiles = (gsize)(pg_bits_words_for(grid->width) + 2) * column;
  gsize ring_size = (gsize)1 << g_bit_storage(n_tiles);
  g_autofree Tile *tiles = g_new0(Tile, n_tiles);
  g_autofree int *queue = g_new0(int, ring_size);
  Flood flood = {tiles, column, queue, ring_size - 1};

  for (int y = 0; y < grid->height; y += 2)
    load_tiles(&flood, grid, y, replaced);
  reach_all(flood, start);
  for (int y = 0; y < grid->height; y++)
    fill_row(&flood, grid, y, replaced, cell);
}
