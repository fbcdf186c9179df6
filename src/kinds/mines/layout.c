#include "kinds/mines/layout.h"

#include "base/error.h"
#include "kinds/mines/around.h"
#include "kinds/mines/neighbourhood.h"
#include "kinds/mines/solver.h"

#include <glib/gi18n.h>

/* No mine accounts for more than 8 clicks. Each single cell touches a mine, and so does each cell
 * around an opening. An opening has at least two such cells, or one to itself, and none of those
 * cells borders more than two openings. */
static guint
most_clicks(int n_cells, int n_mines)
{
  return MIN(n_cells - n_mines, MAX(1, 8 * n_mines));
}

gboolean
pg_click_range_check(PgClickRange range, int n_cells, int n_mines, GError **error)
{
  guint most = most_clicks(n_cells, n_mines);

  if (range.min > range.max)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("The range of clicks ends before it starts."));
  if (range.max == 0 && n_mines < n_cells)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("A board with a safe cell takes at least 1 click."));
  if (range.min > most)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   ngettext("With this size and these mines, no board takes more than %u click.",
                            "With this size and these mines, no board takes more than %u clicks.",
                            most),
                   most);
  return TRUE;
}

void
pg_layout_toggle(PgLayout *layout, PgPoint cell)
{
  guint64 *row = pg_grid_edit_row(layout->grid, cell.y);

  row[cell.x / PG_WORD_BITS] ^= G_GUINT64_CONSTANT(1) << cell.x % PG_WORD_BITS;
}

PgPoint
pg_layout_random_cell(PgLayout *layout)
{
  int x = (int)pg_random_below(layout->random, layout->grid->width);

  return (PgPoint){x, (int)pg_random_below(layout->random, layout->grid->height)};
}

gboolean
pg_layout_can_pick(const PgLayout *layout, PgPoint cell, gboolean mine)
{
  return pg_grid_get(layout->grid, cell.x, cell.y) == mine && pg_layout_is_free(layout, cell);
}

PgPoint
pg_layout_pick(PgLayout *layout, gboolean mine)
{
  PgPoint cell = pg_layout_random_cell(layout);

  for (int tries = 0; tries < 32 && !pg_layout_can_pick(layout, cell, mine); tries++)
    cell = pg_layout_random_cell(layout);
  /* Suitable cells are rare, so the next one in reading order is taken. */
  while (!pg_layout_can_pick(layout, cell, mine)) {
    guint64 word = pg_mines_row(layout->grid, cell.y)[cell.x / PG_WORD_BITS];

    cell.x = (word == (mine ? 0 : G_MAXUINT64) ? cell.x | (PG_WORD_BITS - 1) : cell.x) + 1;
    if (cell.x >= layout->grid->width)
      cell = (PgPoint){0, (cell.y + 1) % layout->grid->height};
  }
  return cell;
}

/* The clicks are tuned by local search: move a mine, and keep the move unless it takes the clicks
 * further from their range. */

enum {
  /* A larger board is not recounted after each move. Only its single cells are followed, which
   * costs the same at any size, and a full count corrects the estimate now and then. */
  MAX_CELLS_RECOUNTED = 4096,
  MOVES_BETWEEN_CLOCKS = 256,
  /* One move in this many is kept although it loses a click, to get out of dead ends. */
  ODDS_OF_SETBACK = 150,
};

/* Returns the change in single cells. */
static int
toggle_and_follow(PgLayout *layout, PgPoint cell)
{
  int change = pg_neighbourhood_change_in_singles(layout->grid, cell);

  pg_layout_toggle(layout, cell);
  return change;
}

/* Moves a random mine, takes the move back if it is bad, and returns the clicks afterwards. */
static gint64
try_move(PgLayout *layout, gint64 clicks, gboolean exact)
{
  PgPoint from = pg_layout_pick(layout, TRUE);
  PgPoint to = pg_layout_pick(layout, FALSE);
  guint distance = pg_click_range_distance(layout->clicks, clicks), new_distance;
  gint64 new_clicks = clicks;

  if (exact) {
    pg_layout_toggle(layout, from);
    pg_layout_toggle(layout, to);
    new_clicks = pg_mines_count_clicks(layout->grid);
  } else {
    new_clicks += toggle_and_follow(layout, from);
    new_clicks += toggle_and_follow(layout, to);
  }
  new_distance = pg_click_range_distance(layout->clicks, new_clicks);
  if (new_distance <= distance ||
      (new_distance == distance + 1 && pg_random_below(layout->random, ODDS_OF_SETBACK) == 0))
    return new_clicks;
  pg_layout_toggle(layout, from);
  pg_layout_toggle(layout, to);
  return clicks;
}

gboolean
pg_layout_tune_clicks(PgLayout *layout, guint min_moves)
{
  int n_cells = layout->grid->width * layout->grid->height;
  gboolean exact = n_cells <= MAX_CELLS_RECOUNTED;
  guint64 max_idle_moves = 100 * (guint64)MIN(n_cells, 2000) + n_cells, best_at = 0;
  gint64 clicks = pg_mines_count_clicks(layout->grid);
  guint best = pg_click_range_distance(layout->clicks, clicks);

  for (guint64 move = 1; move <= min_moves || pg_click_range_distance(layout->clicks, clicks) > 0;
       move++) {
    if (move > MAX(best_at, min_moves) + max_idle_moves ||
        (move % MOVES_BETWEEN_CLOCKS == 0 && pg_deadline_has_passed(layout->deadline)))
      return FALSE;
    clicks = try_move(layout, clicks, exact);
    if (!exact && (move % (n_cells / 16) == 0 ||
                   (move >= min_moves && pg_click_range_distance(layout->clicks, clicks) == 0)))
      clicks = pg_mines_count_clicks(layout->grid);
    if (pg_click_range_distance(layout->clicks, clicks) < best) {
      best = pg_click_range_distance(layout->clicks, clicks);
      best_at = move;
    }
  }
  return TRUE;
}
