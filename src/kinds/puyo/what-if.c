#include "kinds/puyo/what-if.h"

#include "kinds/puyo/groups.h"

enum {
  MAX_FOLLOWED = 64 /* Cells of one group. Past that, the solver says whether it pops. */
};

/* In a set of cell values, bit c stands for value c. */
static const guint ANY_COLOR = G_MAXUINT;

typedef struct {
  const PgPuzzle *puzzle;
  PgDeadline deadline;
  gboolean at_rest; /* Nothing pops or moves unless the new puyo pops at once. */
  PgPuyoWhatIf *result;
} Search;

static gboolean
is_place(const PgGrid *grid, PgPoint at)
{
  return pg_grid_get(grid, at.x, at.y) == PG_CELL_EMPTY &&
         (at.y == grid->height - 1 || pg_grid_get(grid, at.x, at.y + 1) != PG_CELL_EMPTY);
}

static guint
values_in(const PgGrid *grid, PgRect area)
{
  guint values = 0;

  area = pg_rect_intersect(area, pg_grid_bounds(grid));
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++)
      values |= 1U << pg_grid_get(grid, x, y);
  }
  return values;
}

static gboolean
is_listed(const PgPoint *cells, int count, PgPoint cell)
{
  for (int i = 0; i < count; i++) {
    if (pg_point_equal(cells[i], cell))
      return TRUE;
  }
  return FALSE;
}

/* FALSE only if a puyo painted there would be in too small a group to pop. Looking at a few cells
 * spares most places of a large field from being solved. */
static gboolean
may_pop_at_once(const PgPuzzle *puzzle, PgPoint at, PgCell color)
{
  PgPuyoRules rules = pg_puyo_get_setup(puzzle)->rules;
  PgRect visible = pg_puyo_visible_area(puzzle->grid, rules);
  PgPoint group[MAX_FOLLOWED] = {at};
  int size = 1;

  for (int i = 0; i < size; i++) {
    for (int side = 0; side < PG_PUYO_N_SIDES; side++) {
      PgPoint next = pg_puyo_neighbor(group[i], side);

      if (size == MIN(rules.pop, MAX_FOLLOWED))
        return TRUE;
      if (pg_rect_contains(visible, next) && pg_grid_get(puzzle->grid, next.x, next.y) == color &&
          !is_listed(group, size, next))
        group[size++] = next;
    }
  }
  return FALSE;
}

static guint
colors_that_may_pop(const PgPuzzle *puzzle, PgPoint at)
{
  guint colors = 0;

  for (int color = PG_PUYO_RED; color <= PG_PUYO_N_COLORS; color++)
    colors |= (guint)may_pop_at_once(puzzle, at, color) << color;
  return colors;
}

/* Leaves out only colours that cannot change the chain. */
static guint
colors_worth_trying(const Search *search, PgPoint at)
{
  const PgGrid *grid = search->puzzle->grid;

  if (pg_puyo_get_setup(search->puzzle)->rules.pop == 1)
    return ANY_COLOR;
  if (search->at_rest)
    return colors_that_may_pop(search->puzzle, at);
  /* Under other pieces, a puyo changes where they land whatever its colour. */
  if (values_in(grid, (PgRect){at.x, 0, 1, at.y + 1}) != 1U << PG_CELL_EMPTY)
    return ANY_COLOR;
  /* On top it matters only by popping, and pieces never leave their column. */
  return values_in(grid, (PgRect){at.x - 1, 0, 3, grid->height});
}

/* Returns FALSE when it is time to stop. */
static gboolean
try_color(Search *search, PgPoint at, PgCell color)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(search->puzzle->grid);
  g_autoptr(PgPuzzle) changed = NULL;
  guint chains;

  pg_grid_set(grid, at.x, at.y, color);
  changed = pg_puzzle_with_grid(search->puzzle, grid);
  if (pg_deadline_has_passed(&search->deadline) ||
      !pg_puyo_count_chains(changed, &chains, search->deadline.cancellable))
    return FALSE;
  if (chains > search->result->chains)
    g_array_append_vals(search->result->hints, &(PgPuyoHint){at, color, chains}, 1);
  return TRUE;
}

static gboolean
try_column(Search *search, int x)
{
  const PgGrid *grid = search->puzzle->grid;

  for (PgPoint at = {x, 0}; at.y < grid->height; at.y++) {
    guint colors = is_place(grid, at) ? colors_worth_trying(search, at) : 0;

    for (int color = PG_PUYO_RED; color <= PG_PUYO_N_COLORS; color++) {
      if ((colors & 1U << color) != 0 && !try_color(search, at, color))
        return FALSE;
    }
  }
  return TRUE;
}

PgPuyoWhatIf *
pg_puyo_what_if(const PgPuzzle *puzzle, const PgSearchLimits *limits)
{
  g_autoptr(PgPuyoWhatIf) result = g_new0(PgPuyoWhatIf, 1);
  Search search = {.puzzle = puzzle, .deadline = pg_deadline_start(limits), .result = result};
  gboolean fall_first = pg_puyo_get_setup(puzzle)->rules.fall_first;
  PgPuyoOutcome outcome;

  result->hints = g_array_new(FALSE, FALSE, sizeof(PgPuyoHint));
  if (!pg_puyo_solve(puzzle, &outcome, NULL, limits->cancellable))
    return NULL;
  result->chains = outcome.chains;
  result->complete = TRUE;
  search.at_rest =
      outcome.chains == 0 && (!fall_first || pg_puyo_count_floating(puzzle->grid) == 0);
  for (int x = 0; x < puzzle->grid->width && result->complete; x++) {
    pg_progress_set(limits->progress, x, puzzle->grid->width);
    result->complete = try_column(&search, x);
  }
  return g_cancellable_is_cancelled(limits->cancellable) ? NULL : g_steal_pointer(&result);
}

void
pg_puyo_what_if_free(PgPuyoWhatIf *what_if)
{
  g_array_unref(what_if->hints);
  g_free(what_if);
}
