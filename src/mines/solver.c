/* One sweep down the board, 64 cells at a time. Growing the mines by a cell in each direction
 * leaves the zeros; growing the zeros in the same way leaves the mines and the single cells. */
#include "mines/solver.h"

#include "mines/groups.h"

#include <string.h>

typedef guint64 Row[PG_MINES_MAX_WORDS];

/* Grows a picture that arrives a row at a time. What comes out is one row behind what goes in. */
typedef struct {
  Row latest, before; /* Already grown sideways. */
} Grower;

typedef struct {
  int words;
  guint64 last_word_cells;
  Grower mines, zeros;
} Sweep;

static void
grower_init(Grower *grower, int words)
{
  memset(grower->latest, 0, words * sizeof(guint64));
  memset(grower->before, 0, words * sizeof(guint64));
}

/* Takes row y of a picture, and gives the cells of row y - 1 that are neither in it nor next to
 * it. */
static void
find_untouched(const Sweep *sweep, Grower *grower, const guint64 *row, guint64 *untouched)
{
  int last = sweep->words - 1;
  guint64 from_left = 0;

  for (int i = 0; i <= last; i++) {
    guint64 from_right = i < last ? row[i + 1] << 63 : 0;
    guint64 wide = from_left | row[i] << 1 | row[i] | row[i] >> 1 | from_right;

    from_left = row[i] >> 63;
    untouched[i] = ~(grower->before[i] | grower->latest[i] | wide);
    if (i == last)
      untouched[i] &= sweep->last_word_cells;
    grower->before[i] = grower->latest[i];
    grower->latest[i] = wide;
  }
}

/* `islands` may be NULL, which leaves their figure at 0. */
static gboolean
sweep_board(const PgGrid *grid, PgGroups *islands, PgMinesFigures *figures,
            GCancellable *cancellable)
{
  g_assert(grid->depth == PG_GRID_BITS && grid->width <= PG_MINES_MAX_SIDE);

  int words = (int)(grid->stride / sizeof(guint64));
  Sweep sweep;
  PgGroups openings;
  Row zeros;
  Row singles = {0};
  guint n_singles = 0;
  guint n_mines = 0;

  sweep.words = words;
  sweep.last_word_cells = G_MAXUINT64 >> (words * PG_WORD_BITS - grid->width);
  grower_init(&sweep.mines, words);
  grower_init(&sweep.zeros, words);
  pg_groups_init(&openings, words);
  if (islands != NULL)
    pg_groups_init(islands, words);

  find_untouched(&sweep, &sweep.mines, pg_mines_row(grid, 0), zeros);
  for (int y = 0; y <= grid->height; y++) {
    if (y % PG_GRID_BAND_ROWS == 0 && g_cancellable_is_cancelled(cancellable))
      return FALSE;

    if (y < grid->height) {
      find_untouched(&sweep, &sweep.mines, pg_mines_row(grid, y + 1), zeros);
      pg_groups_add_row(&openings, zeros);
    } else {
      memset(zeros, 0, grid->stride);
    }
    find_untouched(&sweep, &sweep.zeros, zeros, singles);
    if (y == 0)
      continue;

    const guint64 *mines = pg_grid_row(grid, y - 1);
    for (int i = 0; i < words; i++) {
      singles[i] &= ~mines[i];
      n_singles += pg_bits_count(singles[i]);
      n_mines += pg_bits_count(mines[i]);
    }
    if (islands != NULL)
      pg_groups_add_row(islands, singles);
  }

  *figures = (PgMinesFigures){.clicks = openings.count + n_singles,
                              .openings = openings.count,
                              .islands = islands != NULL ? islands->count : 0,
                              .mines = n_mines};
  return TRUE;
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
