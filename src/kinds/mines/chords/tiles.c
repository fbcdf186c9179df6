#include "kinds/mines/chords/tiles.h"

#include "base/parallel.h"
#include "kinds/mines/chords/path.h"
#include "kinds/mines/chords/sweep.h"

enum {
  /* Tiles this far apart share no mine and no island cell, so a pass solves them all at once. */
  GAP = 2,
  TILE_LENGTH = 40,
  TILE_STATES = 3000,
  TILE_WORK = 500000,
  MAX_CELLS = 1500000, /* The most cells that all passes together may solve. */
};

/* The thickness of the tiles of each pass. Thin tiles are quick, and save the most clicks. */
static const int thicknesses[] = {8, 8, 10, 10, 11, 11, 12, 12};

typedef struct {
  const PgChordBoard *before;
  PgChordBoard *after;
  GArray *tiles; /* PgRects. */
  const PgDeadline *deadline;
  PgProgress *progress;
  guint total_cells;
  int done_cells; /* Threads add to this atomically. */
} Pass;

/* The tiles of successive passes lie across and down in turn, and are shifted so that the gaps do
 * not stay in one place. The cells of the tiles are subtracted from `cells_left`. */
static GArray *
lay_tiles(const PgChordBoard *board, guint number, int *cells_left)
{
  GArray *tiles = g_array_new(FALSE, FALSE, sizeof(PgRect));
  int width = number % 2 ? thicknesses[number] : TILE_LENGTH;
  int height = number % 2 ? TILE_LENGTH : thicknesses[number];
  int shift = (int)(number / 2 * 38 % 100); /* Per cent, in steps of about the golden ratio. */

  for (int y = -height * shift / 100; y < board->height; y += height + GAP)
    for (int x = -width * shift / 100; *cells_left > 0 && x < board->width; x += width + GAP) {
      PgRect tile = {MAX(x, 0), MAX(y, 0)};

      tile.width = MIN(x + width, board->width) - tile.x;
      tile.height = MIN(y + height, board->height) - tile.y;
      *cells_left -= tile.width * tile.height;
      g_array_append_val(tiles, tile);
    }
  return tiles;
}

static void
solve_tile(guint index, gpointer data)
{
  Pass *pass = data;
  PgRect tile = g_array_index(pass->tiles, PgRect, index);
  PgSweepLimits sweep_limits = {TILE_STATES, TILE_WORK, .threads = 1, .deadline = pass->deadline};
  g_autoptr(GArray) points = pg_chord_sweep(pass->before, tile, &sweep_limits);

  if (points != NULL)
    pg_chord_board_choose(pass->after, tile, points);
  pg_progress_set(pass->progress, g_atomic_int_add(&pass->done_cells, tile.width * tile.height),
                  2 * pass->total_cells);
}

static PgChordBoard *
choose_chords_of(const PgChordBoard *board, const GArray *clicks)
{
  PgChordBoard *chosen = pg_chord_board_copy(board);

  for (guint i = 0; i < clicks->len; i++) {
    PgClick click = g_array_index(clicks, PgClick, i);

    if (click.kind == PG_CLICK_CHORD)
      chosen->cells[pg_chord_board_index(chosen, click.x, click.y)] |= PG_CHORD_CHOSEN;
  }
  return chosen;
}

/* A tile sees only a margin of the board around it, so a pass can, rarely, lengthen the path. */
static void
keep_if_shorter(GArray **best, const PgChordBoard *board, const PgDeadline *deadline)
{
  g_autoptr(GArray) clicks = pg_chord_board_play(board, deadline);

  if (clicks != NULL && clicks->len < (*best)->len) {
    g_array_unref(*best);
    *best = g_steal_pointer(&clicks);
  }
}

GArray *
pg_chord_improve(const PgChordBoard *board, GArray *clicks, const PgSearchLimits *limits,
                 const PgDeadline *deadline)
{
  GArray *best = g_array_ref(clicks);

  if (pg_deadline_has_passed(deadline))
    return best;

  g_autoptr(PgChordBoard) current = choose_chords_of(board, clicks);
  int cells_left = MAX_CELLS;
  Pass pass = {
      .after = current,
      .deadline = deadline,
      .progress = limits->progress,
      .total_cells = MIN(board->size * G_N_ELEMENTS(thicknesses), MAX_CELLS),
  };

  /* Even the same chords take fewer clicks in a better order. */
  keep_if_shorter(&best, current, deadline);
  for (guint i = 0; i < G_N_ELEMENTS(thicknesses) && cells_left > 0; i++) {
    if (pg_deadline_has_passed(deadline))
      break;

    g_autoptr(PgChordBoard) before = pg_chord_board_copy(current);
    g_autoptr(GArray) tiles = lay_tiles(board, i, &cells_left);

    pass.before = before;
    pass.tiles = tiles;
    pg_parallel_for(tiles->len, limits->threads, deadline, solve_tile, &pass);
    keep_if_shorter(&best, current, deadline);
  }
  return best;
}
