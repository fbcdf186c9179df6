/* Local search for a range of clicks: move a mine, and keep the move unless it leads away. */
#include "kinds/mines/generator/draft.h"
#include "kinds/mines/patch.h"
#include "kinds/mines/solver.h"

enum {
  /* A larger board is not recounted after each move. Its single cells are followed instead, which
   * costs the same at any size, and the openings are caught up with now and then. */
  MAX_CELLS_RECOUNTED = 4096,
  MOVES_BETWEEN_CLOCKS = 256,
  /* One move in this many is kept although it loses a click, to get out of dead ends. */
  ODDS_OF_SETBACK = 150,
};

/* Returns the change in single cells. */
static int
toggle_and_follow(PgMinesDraft *draft, PgPoint cell)
{
  PgPatch before, after;

  pg_patch_toggle(draft->grid, cell, &before, &after);
  pg_mines_draft_toggle(draft, cell);
  return after.n_singles - before.n_singles;
}

/* Returns the clicks afterwards. */
static gint64
try_move(PgMinesDraft *draft, gint64 clicks, gboolean exact)
{
  PgPoint from = pg_mines_draft_pick(draft, TRUE);
  PgPoint to = pg_mines_draft_pick(draft, FALSE);
  guint distance = pg_mines_draft_distance(draft, clicks), new_distance;
  gint64 new_clicks = clicks;

  if (exact) {
    pg_mines_draft_toggle(draft, from);
    pg_mines_draft_toggle(draft, to);
    new_clicks = pg_mines_count_clicks(draft->grid);
  } else {
    new_clicks += toggle_and_follow(draft, from);
    new_clicks += toggle_and_follow(draft, to);
  }
  new_distance = pg_mines_draft_distance(draft, new_clicks);
  if (new_distance <= distance ||
      (new_distance == distance + 1 && pg_random_below(draft->random, ODDS_OF_SETBACK) == 0))
    return new_clicks;
  pg_mines_draft_toggle(draft, from);
  pg_mines_draft_toggle(draft, to);
  return clicks;
}

gboolean
pg_mines_draft_tune(PgMinesDraft *draft, guint min_moves)
{
  const PgMinesGeneratorOptions *options = draft->options;
  int n_cells = options->width * options->height;
  int room = n_cells - draft->clearing.width * draft->clearing.height;
  gboolean exact = n_cells <= MAX_CELLS_RECOUNTED;
  guint64 patience = 100 * (guint64)MIN(n_cells, 2000) + n_cells, best_at = 0;
  gint64 clicks = pg_mines_count_clicks(draft->grid);
  guint best = pg_mines_draft_distance(draft, clicks);

  if (options->mines == 0 || options->mines == room)
    return best == 0;
  for (guint64 move = 1; move <= min_moves || pg_mines_draft_distance(draft, clicks) > 0; move++) {
    if (move > MAX(best_at, min_moves) + patience ||
        (move % MOVES_BETWEEN_CLOCKS == 0 && pg_deadline_has_passed(draft->deadline)))
      return FALSE;
    clicks = try_move(draft, clicks, exact);
    if (!exact && (move % (n_cells / 16) == 0 ||
                   (move >= min_moves && pg_mines_draft_distance(draft, clicks) == 0)))
      clicks = pg_mines_count_clicks(draft->grid);
    if (pg_mines_draft_distance(draft, clicks) < best) {
      best = pg_mines_draft_distance(draft, clicks);
      best_at = move;
    }
  }
  return TRUE;
}
