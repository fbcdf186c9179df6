#include "kinds/puyo/what-if.h"

#include "base/words.h"
#include "kinds/puyo/groups.h"
#include "kinds/puyo/scenes.h"
#include "model/numbering.h"
#include "model/transforms.h"

#include <glib/gi18n.h>

enum {
  MAX_FOLLOWED = 64 /* Past this many cells of one group, the solver says whether the group pops. */
};

/* In a set of cell values, bit c stands for value c. */
static const guint ANY_COLOR = G_MAXUINT;

typedef struct {
  const PgPuzzle *puzzle;
  PgDeadline deadline;
  gboolean at_rest; /* Nothing pops or moves unless the new puyo pops at once. */
  PgPuyoWhatIf *result;
} HintFinder;

static gboolean
is_place(const PgGrid *grid, PgPoint at)
{
  return pg_grid_get(grid, at.x, at.y) == PG_CELL_EMPTY &&
         (at.y == grid->height - 1 || pg_grid_get(grid, at.x, at.y + 1) != PG_CELL_EMPTY);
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

/* Returns FALSE only if a puyo painted there would be in too small a group to pop. Looking at a few
 * cells spares most places of a large field from being solved. */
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
colors_worth_trying(const HintFinder *finder, PgPoint at)
{
  const PgGrid *grid = finder->puzzle->grid;

  if (pg_puyo_get_setup(finder->puzzle)->rules.pop == 1)
    return ANY_COLOR;
  if (finder->at_rest)
    return colors_that_may_pop(finder->puzzle, at);
  /* Under other pieces, a puyo changes where they land whatever its colour. */
  if (pg_cells_values_in(grid, (PgRect){at.x, 0, 1, at.y + 1}) != 1U << PG_CELL_EMPTY)
    return ANY_COLOR;
  /* On top of its column, a puyo matters only if it pops, and pieces never change columns. */
  return pg_cells_values_in(grid, (PgRect){at.x - 1, 0, 3, grid->height});
}

/* Returns FALSE when it is time to stop. */
static gboolean
try_color(HintFinder *finder, PgPoint at, PgCell color)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(finder->puzzle->grid);
  g_autoptr(PgPuzzle) changed = NULL;
  guint chains;

  pg_grid_set(grid, at.x, at.y, color);
  changed = pg_puzzle_with_grid(finder->puzzle, grid);
  if (pg_deadline_has_passed(&finder->deadline) ||
      !pg_puyo_count_chains(changed, &chains, finder->deadline.cancellable))
    return FALSE;
  if (chains > finder->result->chains)
    g_array_append_vals(finder->result->hints, &(PgPuyoHint){at, color, chains}, 1);
  return TRUE;
}

static gboolean
try_column(HintFinder *finder, int x)
{
  const PgGrid *grid = finder->puzzle->grid;

  for (PgPoint at = {x, 0}; at.y < grid->height; at.y++) {
    guint colors = is_place(grid, at) ? colors_worth_trying(finder, at) : 0;

    for (int color = PG_PUYO_RED; color <= PG_PUYO_N_COLORS; color++) {
      if ((colors & 1U << color) != 0 && !try_color(finder, at, color))
        return FALSE;
    }
  }
  return TRUE;
}

PgPuyoWhatIf *
pg_puyo_what_if(const PgPuzzle *puzzle, const PgSearchLimits *limits)
{
  g_autoptr(PgPuyoWhatIf) result = g_new0(PgPuyoWhatIf, 1);
  HintFinder finder = {.puzzle = puzzle, .deadline = pg_deadline_start(limits), .result = result};
  gboolean fall_first = pg_puyo_get_setup(puzzle)->rules.fall_first;
  PgPuyoOutcome outcome;

  result->hints = g_array_new(FALSE, FALSE, sizeof(PgPuyoHint));
  if (!pg_puyo_solve(puzzle, &outcome, NULL, limits->cancellable))
    return NULL;
  result->chains = outcome.chains;
  result->complete = TRUE;
  finder.at_rest =
      outcome.chains == 0 && (!fall_first || pg_puyo_count_floating(puzzle->grid) == 0);
  for (int x = 0; x < puzzle->grid->width && result->complete; x++) {
    pg_progress_set(limits->progress, x, puzzle->grid->width);
    result->complete = try_column(&finder, x);
  }
  return g_cancellable_is_cancelled(limits->cancellable) ? NULL : g_steal_pointer(&result);
}

void
pg_puyo_what_if_free(PgPuyoWhatIf *what_if)
{
  g_array_unref(what_if->hints);
  g_free(what_if);
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < scene->movers->len; i++) {
    const PgMover *ghost = &g_array_index(scene->movers, PgMover, i);
    guint chains = ghost->spot.figure;

    if (ghost->x != cell.x || (int)ghost->y != cell.y)
      continue;
    if (text->len > 0)
      g_string_append(text, C_("list separator", ", "));
    /* Translators: what one more puyo would do in a cell. The first %s is "red", "green"… */
    g_string_append_printf(text, ngettext("%s makes %s chain", "%s makes %s chains", chains),
                           _(pg_puyo_kind.cell_names[ghost->spot.cell]), pg_numeral(chains).text);
  }
  return text->len > 0 ? g_strdup(text->str) : NULL;
}

/* Counts the hints, from `first` on, that are for the same cell as hint `first`. */
static guint
count_sharing(const GArray *hints, guint first)
{
  const PgPuyoHint *run = &g_array_index(hints, PgPuyoHint, first);
  guint count = 1;

  while (first + count < hints->len && pg_point_equal(run[count].cell, run->cell))
    count++;
  return count;
}

static GArray *
make_ghosts(const GArray *hints)
{
  GArray *ghosts = g_array_sized_new(FALSE, FALSE, sizeof(PgMover), hints->len);

  while (ghosts->len < hints->len) {
    guint count = count_sharing(hints, ghosts->len);

    for (guint place = 0; place < count; place++) {
      const PgPuyoHint *hint = &g_array_index(hints, PgPuyoHint, ghosts->len);
      PgSpot spot = {
          .cell = hint->color,
          .share = pg_share(place, count),
          .marks = PG_MARK_GHOST,
          .figure = hint->chains,
      };

      g_array_append_vals(ghosts, &(PgMover){spot, hint->cell.x, hint->cell.y}, 1);
    }
  }
  return ghosts;
}

static const PgPuyoHint *
find_longest(const GArray *hints)
{
  const PgPuyoHint *longest = NULL;

  for (guint i = 0; i < hints->len; i++) {
    const PgPuyoHint *hint = &g_array_index(hints, PgPuyoHint, i);

    if (longest == NULL || hint->chains > longest->chains)
      longest = hint;
  }
  return longest;
}

/* The summary names only the best hint, since the board shows them all. */
static char *
summarize(const PgPuyoWhatIf *what_if)
{
  const PgPuyoHint *best = find_longest(what_if->hints);

  if (!what_if->complete)
    return g_strdup(_("Gave up before trying every place."));
  if (best == NULL)
    return g_strdup(what_if->chains == 0 ? _("No single puyo sets off a chain.")
                                         : _("No single puyo makes the chain longer."));
  /* Translators: what one more puyo would do. The first %s is "red", "green"… */
  return g_strdup_printf(
      ngettext("Column %d: %s makes %s chain", "Column %d: %s makes %s chains", best->chains),
      pg_column_number(best->cell.x), _(pg_puyo_kind.cell_names[best->color]),
      pg_numeral(best->chains).text);
}

PgScene *
pg_puyo_what_if_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  static const PgSceneClass class = {.describe = describe_cell};
  g_autoptr(PgPuyoWhatIf) what_if = pg_puyo_what_if(puzzle, limits);
  PgScene *scene;

  if (what_if == NULL)
    return NULL;
  scene = pg_scene_new(sizeof *scene, &class, puzzle);
  scene->base = pg_puyo_sketch(puzzle);
  scene->movers = make_ghosts(what_if->hints);
  *summary = summarize(what_if);
  return scene;
}
