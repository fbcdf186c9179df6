/* A quick try of the exact solver (sweep.c) proves most boards. Any other board first gets a good
 * path (zini.c, then tiles.c), so that there is an answer whenever time runs out, and then a longer
 * try of the exact solver. */
#include "kinds/mines/chords/path.h"
#include "kinds/mines/chords/sweep.h"
#include "kinds/mines/chords/tiles.h"

enum {
  MAX_STATES = 60000,
  MAX_WORK = 60000000,
  QUICK_WORK = 3000000,
  QUICK_STATES = 8000,
  QUICK_CELLS = 10000, /* A larger board skips the quick try, to leave time for ZiNi. */
};

/* Returns NULL if the sweep gives up. */
static PgChordPath *
prove(PgChordBoard *board, const PgSweepLimits *limits)
{
  PgRect all = {0, 0, board->width, board->height};
  g_autoptr(GArray) points = pg_chord_sweep(board, all, limits);

  if (points == NULL)
    return NULL;
  pg_chord_board_choose(board, all, points);

  GArray *clicks = pg_chord_board_play(board, limits->deadline);

  return clicks != NULL ? pg_chord_path_new(clicks, PG_PATH_PROVED) : NULL;
}

static PgChordPath *
find_best_path(const PgGrid *grid, const PgChordPath *bound, const PgSearchLimits *limits)
{
  PgDeadline deadline = pg_deadline_start(limits);
  PgSweepLimits quick = {QUICK_STATES, QUICK_WORK, limits->threads, &deadline};
  PgSweepLimits full = {MAX_STATES, MAX_WORK, limits->threads, &deadline, limits->progress};
  PgSearchLimits without_progress = {.threads = limits->threads,
                                     .cancellable = limits->cancellable};
  g_autoptr(PgChordBoard) board = pg_chord_board_read(grid, limits->cancellable);

  if (board == NULL)
    return NULL;

  PgChordPath *proved = board->size <= QUICK_CELLS ? prove(board, &quick) : NULL;

  if (proved != NULL)
    return proved;

  g_autoptr(PgChordPath) start =
      bound ? pg_chord_path_ref(bound) : pg_mines_zini(grid, &without_progress);

  if (start == NULL)
    return NULL;

  g_autoptr(GArray) best = pg_chord_improve(board, start->clicks, limits, &deadline);

  proved = prove(board, &full);
  if (proved != NULL)
    return proved;
  return pg_chord_path_new(g_steal_pointer(&best), pg_deadline_has_passed(&deadline)
                                                       ? PG_PATH_OUT_OF_TIME
                                                       : PG_PATH_TOO_WIDE);
}

PgChordPath *
pg_mines_fewest_clicks(const PgGrid *grid, const PgChordPath *bound, const PgSearchLimits *limits)
{
  g_autoptr(PgChordPath) path = find_best_path(grid, bound, limits);

  if (g_cancellable_is_cancelled(limits->cancellable))
    return NULL;
  pg_progress_set(limits->progress, 1, 1);
  return g_steal_pointer(&path);
}
