#include "model/grid.h"

#include <string.h>

static int
count_bands(int height)
{
  return (height + PG_GRID_BAND_ROWS - 1) / PG_GRID_BAND_ROWS;
}

static gsize
header_bytes(int height)
{
  return sizeof(PgGrid) + count_bands(height) * sizeof(guint8 *);
}

static gsize
band_bytes(const PgGrid *grid, int band)
{
  return grid->stride * MIN(PG_GRID_BAND_ROWS, grid->height - band * PG_GRID_BAND_ROWS);
}

/* A band's reference count sits in the word before its rows. GLib's counted boxes cannot tell
 * whether they are shared, which is what a writer has to know. */
static gatomicrefcount *
band_count(guint8 *band)
{
  return (gatomicrefcount *)(band - sizeof(guint64));
}

static guint8 *
band_new(gsize bytes)
{
  guint8 *band = (guint8 *)g_malloc0(sizeof(guint64) + bytes) + sizeof(guint64);

  g_atomic_ref_count_init(band_count(band));
  return band;
}

static void
band_unref(guint8 *band)
{
  if (g_atomic_ref_count_dec(band_count(band)))
    g_free(band_count(band));
}

PgGrid *
pg_grid_new(int width, int height, PgGridDepth depth)
{
  g_assert(width > 0 && height > 0);

  PgGrid *grid = g_atomic_rc_box_alloc(header_bytes(height));
  int cells_per_word = depth == PG_GRID_BITS ? 64 : 8;

  grid->width = width;
  grid->height = height;
  grid->depth = depth;
  grid->stride = (width + cells_per_word - 1) / cells_per_word * sizeof(guint64);
  for (int band = 0; band < count_bands(height); band++)
    grid->bands[band] = band_new(band_bytes(grid, band));
  return grid;
}

PgGrid *
pg_grid_fork(const PgGrid *grid)
{
  for (int band = 0; band < count_bands(grid->height); band++)
    g_atomic_ref_count_inc(band_count(grid->bands[band]));
  return (PgGrid *)g_atomic_rc_box_dup(header_bytes(grid->height), grid);
}

PgGrid *
pg_grid_ref(const PgGrid *grid)
{
  return g_atomic_rc_box_acquire((PgGrid *)grid);
}

static void
clear_grid(gpointer data)
{
  PgGrid *grid = data;

  for (int band = 0; band < count_bands(grid->height); band++)
    band_unref(grid->bands[band]);
}

void
pg_grid_unref(PgGrid *grid)
{
  g_atomic_rc_box_release_full(grid, clear_grid);
}

void *
pg_grid_edit_row(PgGrid *grid, int y)
{
  g_assert(y >= 0 && y < grid->height);

  int band = y / PG_GRID_BAND_ROWS;
  guint8 *shared = grid->bands[band];

  if (!g_atomic_ref_count_compare(band_count(shared), 1)) {
    gsize bytes = band_bytes(grid, band);
    grid->bands[band] = memcpy(band_new(bytes), shared, bytes);
    band_unref(shared);
  }
  return (void *)pg_grid_row(grid, y);
}

void
pg_grid_set(PgGrid *grid, int x, int y, PgCell cell)
{
  g_assert(pg_rect_contains(pg_grid_bounds(grid), (PgPoint){x, y}));
  g_assert(grid->depth == PG_GRID_BYTES || cell <= 1);

  /* Writing a value that is already there must not copy a shared band. */
  if (pg_grid_get(grid, x, y) == cell)
    return;

  void *row = pg_grid_edit_row(grid, y);
  if (grid->depth == PG_GRID_BYTES)
    ((PgCell *)row)[x] = cell;
  else
    ((guint64 *)row)[x / 64] ^= G_GUINT64_CONSTANT(1) << (x % 64);
}

gboolean
pg_grid_same_size(const PgGrid *a, const PgGrid *b)
{
  return a->width == b->width && a->height == b->height;
}

gboolean
pg_grid_equal(const PgGrid *a, const PgGrid *b)
{
  if (!pg_grid_same_size(a, b) || a->depth != b->depth)
    return FALSE;

  for (int band = 0; band < count_bands(a->height); band++) {
    if (a->bands[band] != b->bands[band] &&
        memcmp(a->bands[band], b->bands[band], band_bytes(a, band)) != 0)
      return FALSE;
  }
  return TRUE;
}

static PgRect
row_difference(const PgGrid *a, const PgGrid *b, int y)
{
  const guint64 *a_words = pg_grid_row(a, y);
  const guint64 *b_words = pg_grid_row(b, y);

  if (a_words == b_words || memcmp(a_words, b_words, a->stride) == 0)
    return (PgRect){0};

  int first_word = 0;
  int last_word = (int)(a->stride / sizeof(guint64)) - 1;
  while (a_words[first_word] == b_words[first_word])
    first_word++;
  while (a_words[last_word] == b_words[last_word])
    last_word--;

  int cells_per_word = a->depth == PG_GRID_BITS ? 64 : 8;
  int left = first_word * cells_per_word;
  int right = (last_word + 1) * cells_per_word - 1;
  while (pg_grid_get(a, left, y) == pg_grid_get(b, left, y))
    left++;
  while (pg_grid_get(a, right, y) == pg_grid_get(b, right, y))
    right--;
  return (PgRect){left, y, right - left + 1, 1};
}

PgRect
pg_grid_difference(const PgGrid *a, const PgGrid *b)
{
  g_assert(pg_grid_same_size(a, b) && a->depth == b->depth);

  PgRect changed = {0};
  for (int y = 0; y < a->height; y++)
    changed = pg_rect_union(changed, row_difference(a, b, y));
  return changed;
}

gsize
pg_grid_bytes_beyond(const PgGrid *grid, const PgGrid *other)
{
  if (grid == other)
    return 0;

  gsize bytes = header_bytes(grid->height);
  int other_bands = other != NULL ? count_bands(other->height) : 0;

  for (int band = 0; band < count_bands(grid->height); band++) {
    if (band >= other_bands || grid->bands[band] != other->bands[band])
      bytes += band_bytes(grid, band);
  }
  return bytes;
}
