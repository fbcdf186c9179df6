/* The solver makes one sweep down the board, a band of rows at a time. Growing the mines by a cell
 * in each direction leaves just the zeros uncovered, and growing the zeros likewise leaves the
 * mines and the single cells. The clicks are the single cells plus the groups of zeros.
 *
 * A band is handled as one long string of bits, 256 at a time, whatever the board's width. At least
 * one spare column keeps the end of a row from touching the start of the next. */
#include "kinds/mines/solver.h"

#include "base/cpu.h"
#include "kinds/mines/groups.h"

enum {
  LANES = 4,
  HALO = 2, /* The rows above and below a band that its single cells depend on. */
  /* Vectors run past the rows in use at both ends, and so does a last strip that is not full. */
  PLANE_WORDS = (PG_GRID_BAND_ROWS + 2 * HALO + 1) * PG_GROUPS_MAX_WORDS + 4 * LANES,
};

typedef guint64 Words __attribute__((vector_size(LANES * 8), aligned(8), may_alias));

#define WORDS(pointer) (*(Words *)(pointer))

/* Each pointer points at the first row of the band. */
typedef struct {
  int words; /* The length of a row. */
  guint64 *cells, *mines, *zeros, *tall;
} Band;

/* Sets `rows` rows of `out` to the cells that are neither in `picture` nor next to it. `out` may be
 * `picture`. */
static inline void
find_untouched(const Band *band, const guint64 *picture, guint64 *out, int rows)
{
  const int words = band->words;
  guint64 *tall = band->tall;

  for (int i = 0; i < rows * words; i += LANES)
    WORDS(tall + i) = WORDS(picture + i - words) | WORDS(picture + i) | WORDS(picture + i + words);
  for (int i = 0; i < rows * words; i += LANES) {
    Words wide = WORDS(tall + i - 1) >> 63 | WORDS(tall + i) << 1 | WORDS(tall + i) |
                 WORDS(tall + i) >> 1 | WORDS(tall + i + 1) << 63;

    WORDS(out + i) = ~wide & WORDS(band->cells + i);
  }
}

static inline void
clear_rows(const Band *band, guint64 *row, int rows)
{
  for (int i = 0; i < rows * band->words; i += LANES)
    WORDS(row + i) = (Words){0};
}

static inline void
load_rows(const Band *band, const PgGrid *grid, int top, int from, int to)
{
  const int words = band->words, grid_words = (int)(grid->stride / sizeof(guint64));
  guint64 *mines = band->mines + (gssize)from * words;

  if (top + from < 0 || top + from >= grid->height) {
    clear_rows(band, mines, to - from);
  } else if (words == grid_words) {
    memcpy(mines, pg_grid_row(grid, top + from), (to - from) * grid->stride);
  } else {
    for (int y = from; y < to; y++, mines += words) {
      memcpy(mines, pg_grid_row(grid, top + y), grid->stride);
      mines[grid_words] = 0;
    }
  }
}

static inline guint
count_bits(const guint64 *words, int n_words)
{
  guint count = 0;

  for (int i = 0; i < n_words; i++)
    count += pg_bits_count(words[i]);
  return count;
}

/* If `islands` is NULL, neither the islands nor the mines are counted. */
static inline void
sweep_band(const Band *band, const PgGrid *grid, int top, PgGroups *openings, PgGroups *islands,
           PgMinesFigures *figures)
{
  const int words = band->words, rows = MIN(PG_GRID_BAND_ROWS, grid->height - top);
  guint64 *zeros = band->zeros, *singles = band->zeros;

  load_rows(band, grid, top, -HALO, 0);
  load_rows(band, grid, top, 0, rows);
  for (int y = rows; y < rows + HALO; y++)
    load_rows(band, grid, top, y, y + 1);

  find_untouched(band, band->mines - words, zeros - words, rows + 2);
  if (top == 0)
    memset(zeros - words, 0, words * sizeof(guint64));
  if (top + rows == grid->height)
    clear_rows(band, zeros + (gssize)rows * words, 3);
  /* A mine rules out zeros in three rows, so a strip of four rows has no gap inside a column. */
  for (int y = 0; y < rows; y += 4)
    pg_groups_add_strip(openings, zeros + (gssize)y * words, 4);

  find_untouched(band, zeros, singles, rows);
  for (int i = 0; i < rows * words; i += LANES)
    WORDS(singles + i) &= ~WORDS(band->mines + i);
  figures->clicks += count_bits(singles, rows * words);
  if (islands == NULL)
    return;
  figures->mines += count_bits(band->mines, rows * words);
  clear_rows(band, singles + (gssize)rows * words, 1);
  for (int y = 0; y < rows; y += 2)
    pg_groups_add_strip(islands, singles + (gssize)y * words, 2);
}

static inline gboolean
sweep(const PgGrid *grid, PgGroups *islands, PgMinesFigures *figures, GCancellable *cancellable)
{
  const int words = grid->width / PG_WORD_BITS + 1;
  const int first = HALO * words + LANES;
  const int used = (MIN(grid->height, PG_GRID_BAND_ROWS) + 2) * words + LANES;
  guint64 cells[PLANE_WORDS], mines[PLANE_WORDS], zeros[PLANE_WORDS], tall[PLANE_WORDS];
  Band band = {words, cells, mines + first, zeros + first, tall + LANES};
  PgGroups openings;

  for (int i = 0; i < used; i += LANES)
    WORDS(cells + i) = ~(Words){0};
  for (int i = words - 1; i < used; i += words)
    cells[i] = ~(G_MAXUINT64 << grid->width % PG_WORD_BITS);
  band.tall[-1] = 0;
  pg_groups_init(&openings, words);
  if (islands != NULL)
    pg_groups_init(islands, words);

  *figures = (PgMinesFigures){0};
  for (int top = 0; top < grid->height; top += PG_GRID_BAND_ROWS) {
    if (cancellable != NULL && g_cancellable_is_cancelled(cancellable))
      return FALSE;
    sweep_band(&band, grid, top, &openings, islands, figures);
  }
  figures->clicks += openings.count;
  figures->openings = openings.count;
  figures->islands = islands != NULL ? islands->count : 0;
  return TRUE;
}

PG_FOR_AVX2 static gboolean
sweep_with_avx2(const PgGrid *grid, PgGroups *islands, PgMinesFigures *figures,
                GCancellable *cancellable)
{
  return sweep(grid, islands, figures, cancellable);
}

static gboolean
sweep_board(const PgGrid *grid, PgGroups *islands, PgMinesFigures *figures,
            GCancellable *cancellable)
{
  g_assert(grid->depth == PG_GRID_BITS && grid->width <= PG_MINES_MAX_SIDE);

  if (pg_cpu_get_path() == PG_CPU_AVX2)
    return sweep_with_avx2(grid, islands, figures, cancellable);
  return sweep(grid, islands, figures, cancellable);
}

gboolean
pg_mines_solve(const PgGrid *grid, PgMinesFigures *figures, GCancellable *cancellable)
{
  PgGroups islands;

  return sweep_board(grid, &islands, figures, cancellable);
}

guint
pg_mines_count_clicks(const PgGrid *grid)
{
  PgMinesFigures figures = {0};

  sweep_board(grid, NULL, &figures, NULL);
  return figures.clicks;
}
