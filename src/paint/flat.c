/* The board is cut into square blocks of about a pixel, or of one cell where cells are larger. One
 * cell is read from each block, and a pixel is the mean of the blocks under it, weighted by area.
 * That keeps cells of a fractional size even. Blocks and weights depend only on the place on the
 * board, so areas that are drawn apart still join.
 *
 * Reading one cell of a block would miss most lone mines and thin lines. So a block that holds a
 * set cell in sparse surroundings, called a speck, is drawn from that cell. */
#include "paint/flat.h"

#include "base/bits.h"
#include "model/grid.h"

#include <math.h>
#include <string.h>

enum {
  /* The most filled blocks among the nine at a speck. A slanting line passes through five. */
  MAX_FILLED = 5,
};

typedef struct {
  const PgGrid *grid;
  int stride;
  PgRect area;    /* The blocks that are drawn, with a border of one block. */
  guint8 *filled; /* For each block of `area`, whether any of its cells is set. */
} Specks;

static guint8 *
filled_at(const Specks *specks, int x, int y)
{
  return &specks->filled[(gsize)(y - specks->area.y) * specks->area.width + (x - specks->area.x)];
}

static PgRect
cells_of(const Specks *specks, PgRect blocks)
{
  int stride = specks->stride;

  return pg_rect_intersect(
      (PgRect){blocks.x * stride, blocks.y * stride, blocks.width * stride, blocks.height * stride},
      pg_grid_bounds(specks->grid));
}

static void
find_filled_blocks(Specks *specks, int row)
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

/* Looks at the blocks `area` of a PG_GRID_BITS grid, which must outlive the result. A block has
 * `stride` cells a side. */
static Specks *
specks_new(const PgGrid *grid, int stride, PgRect area)
{
  Specks *specks = g_new(Specks, 1);

  g_assert(grid->depth == PG_GRID_BITS);
  area = pg_rect_grow(area, 1);
  *specks = (Specks){grid, stride, area, g_new0(guint8, (gsize)area.width * area.height)};
  for (int row = area.y; row < area.y + area.height; row++)
    find_filled_blocks(specks, row);
  return specks;
}

static void
specks_free(Specks *specks)
{
  g_free(specks->filled);
  g_free(specks);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Specks, specks_free)

/* Whether `block`, within the area, is a speck. If so, `cell` becomes one of its set cells. */
static gboolean
specks_find(const Specks *specks, PgPoint block, PgPoint *cell)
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

enum {
  MEMO_BITS = 10,
  MAX_TAPS = 3, /* A block is at least 2/3 of a pixel, so no pixel touches more blocks in a row. */
  FULL_WEIGHT = 256,
};

#define OPAQUE 0xff000000U

typedef struct {
  guint64 look;
  guint32 pixel; /* The pixel is 0 until it is known. */
} Memo;

struct PgFlat {
  const PgArt *art;
  PgStyle style;
  double cell_size;
  int stride; /* How many cells a side of a block has. */
  Memo memos[1 << MEMO_BITS];
};

/* The blocks under a pixel along one axis. */
typedef struct {
  int first;
  guint16 weights[MAX_TAPS];
} Taps;

/* The state of one pg_flat_draw(). */
typedef struct {
  PgFlat *flat;
  const PgScene *scene;
  int width;
  Taps *columns;
  int first_block, n_blocks;
  PgSpot *spots;
  guint32 *blocks;
  /* The latest rows of blocks, already scaled across. Row r is at r % MAX_TAPS. */
  guint32 *lines;
  int line_rows[MAX_TAPS];
  const Specks *specks; /* NULL if every cell is read anyway, and for a grid of bytes. */
} Pass;

PgFlat *
pg_flat_new(const PgArt *art, PgStyle style, double cell_size)
{
  PgFlat *flat = g_new0(PgFlat, 1);

  flat->art = art;
  flat->style = style;
  flat->cell_size = cell_size;
  flat->stride = (int)fmax(1, round(1 / cell_size));
  return flat;
}

void
pg_flat_free(PgFlat *flat)
{
  g_free(flat);
}

static inline guint32
pixel_for(PgFlat *flat, const PgSpot *spot)
{
  guint64 look = pg_spot_look(spot);
  Memo *memo = &flat->memos[(look * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) >> (64 - MEMO_BITS)];

  if (G_UNLIKELY(memo->look != look || memo->pixel == 0))
    *memo = (Memo){look, OPAQUE | flat->art->flat_color(*spot, flat->style)};
  return memo->pixel;
}

static Taps
find_taps(const PgFlat *flat, int pixel, int n_cells)
{
  double block_size = flat->cell_size * flat->stride;
  int last = (n_cells - 1) / flat->stride;
  Taps taps = {.first = MIN((int)(pixel / block_size), last)};
  int given = 0;

  /* The last block also takes whatever lies past the edge of the board. */
  for (int i = 0; i < MAX_TAPS; i++) {
    double share = taps.first + i >= last ? 1 : (taps.first + i + 1) * block_size - pixel;
    int upto = (int)lround(CLAMP(share, 0, 1) * FULL_WEIGHT);

    taps.weights[i] = (guint16)(upto - given);
    given = upto;
  }
  return taps;
}

/* Blends three pixels, working on two channels at a time. */
static inline guint32
blend(guint32 a, guint32 b, guint32 c, const guint16 *weights)
{
  guint32 red_blue =
      (a & 0xff00ff) * weights[0] + (b & 0xff00ff) * weights[1] + (c & 0xff00ff) * weights[2];
  guint32 green = (a & 0xff00) * weights[0] + (b & 0xff00) * weights[1] + (c & 0xff00) * weights[2];

  return OPAQUE | ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

/* Which cell stands for a block changes from row to row. Otherwise a regular pattern, such as a
 * chequerboard, could show only one of its colours. */
static void
read_blocks(Pass *pass, int row)
{
  const PgGrid *grid = pass->scene->puzzle->grid;
  int stride = pass->flat->stride;
  int x = pass->first_block * stride + row % stride;
  int y = MIN(row * stride + row / 2 % stride, grid->height - 1);
  int inside = x < grid->width ? MIN(pass->n_blocks, (grid->width - 1 - x) / stride + 1) : 0;

  if (inside > 0)
    pg_scene_read(pass->scene, x, y, stride, inside, pass->spots);
  for (int i = inside; i < pass->n_blocks; i++)
    pass->spots[i] = pg_scene_get(pass->scene, grid->width - 1, y);
  for (int i = 0; pass->specks != NULL && i < pass->n_blocks; i++) {
    PgPoint cell;

    if (specks_find(pass->specks, (PgPoint){pass->first_block + i, row}, &cell))
      pass->spots[i] = pg_scene_get(pass->scene, cell.x, cell.y);
  }
  for (int i = 0; i < pass->n_blocks; i++)
    pass->blocks[i] = pixel_for(pass->flat, &pass->spots[i]);
}

static const guint32 *
get_line(Pass *pass, int row)
{
  guint32 *line = pass->lines + (gsize)(row % MAX_TAPS) * pass->width;

  if (pass->line_rows[row % MAX_TAPS] == row)
    return line;
  pass->line_rows[row % MAX_TAPS] = row;
  read_blocks(pass, row);
  for (int x = 0; x < pass->width; x++) {
    const Taps *taps = &pass->columns[x];
    const guint32 *under = &pass->blocks[taps->first - pass->first_block];

    line[x] = taps->weights[0] == FULL_WEIGHT ? under[0]
                                              : blend(under[0], under[1], under[2], taps->weights);
  }
  return line;
}

static void
draw_row(Pass *pass, Taps taps, guint32 *pixels)
{
  const guint32 *lines[MAX_TAPS];

  lines[0] = get_line(pass, taps.first);
  if (taps.weights[0] == FULL_WEIGHT) {
    memcpy(pixels, lines[0], pass->width * sizeof *pixels);
    return;
  }
  for (int i = 1; i < MAX_TAPS; i++)
    lines[i] = taps.weights[i] > 0 ? get_line(pass, taps.first + i) : lines[0];
  for (int x = 0; x < pass->width; x++)
    pixels[x] = blend(lines[0][x], lines[1][x], lines[2][x], taps.weights);
}

/* A mover takes the pixels whose middle it covers. */
static void
draw_mover(PgFlat *flat, const PgMover *mover, const PgCanvas *canvas)
{
  int left = (int)lround(mover->x * flat->cell_size);
  int top = (int)lround(mover->y * flat->cell_size);
  int right = (int)lround((mover->x + 1) * flat->cell_size);
  int bottom = (int)lround((mover->y + 1) * flat->cell_size);
  PgRect part = pg_rect_intersect((PgRect){left, top, right - left, bottom - top}, canvas->area);
  guint32 pixel = pixel_for(flat, &mover->spot);

  for (int y = part.y; y < part.y + part.height; y++) {
    for (int x = part.x; x < part.x + part.width; x++)
      *pg_canvas_at(canvas, x, y) = pixel;
  }
}

void
pg_flat_draw(PgFlat *flat, const PgScene *scene, const PgCanvas *canvas)
{
  const PgGrid *grid = scene->puzzle->grid;
  PgRect area = canvas->area;
  int first_block = find_taps(flat, area.x, grid->width).first;
  int last_block = find_taps(flat, area.x + area.width, grid->width).first;
  int n_blocks = last_block - first_block + 1;
  g_autofree Taps *columns = g_new(Taps, area.width);
  g_autofree PgSpot *spots = g_new(PgSpot, n_blocks);
  /* The extra blocks are read by taps that have no weight. */
  g_autofree guint32 *blocks = g_new0(guint32, n_blocks + MAX_TAPS);
  g_autofree guint32 *lines = g_new0(guint32, (gsize)area.width * MAX_TAPS);
  int first_row = find_taps(flat, area.y, grid->height).first;
  int n_rows = find_taps(flat, area.y + area.height, grid->height).first - first_row + 1;
  g_autoptr(Specks) specks =
      flat->stride > 1 && grid->depth == PG_GRID_BITS
          ? specks_new(grid, flat->stride, (PgRect){first_block, first_row, n_blocks, n_rows})
          : NULL;
  Pass pass = {flat,  scene,  area.width, columns,      first_block, n_blocks,
               spots, blocks, lines,      {-1, -1, -1}, specks};

  for (int x = 0; x < area.width; x++)
    columns[x] = find_taps(flat, area.x + x, grid->width);
  for (int y = area.y; y < area.y + area.height; y++)
    draw_row(&pass, find_taps(flat, y, grid->height), pg_canvas_at(canvas, area.x, y));
  for (guint i = 0; scene->movers != NULL && i < scene->movers->len; i++)
    draw_mover(flat, &g_array_index(scene->movers, PgMover, i), canvas);
}
