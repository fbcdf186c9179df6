/* The table through which shared code sees Puyo Puyo, and the answer in words. */
#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/scenes.h"
#include "kinds/puyo/solver.h"
#include "kinds/puyo/trace.h"

#include <glib/gi18n.h>

static const char *const cell_names[PG_PUYO_N_CELLS] = {
    [PG_CELL_EMPTY] = N_("empty"),     [PG_PUYO_RED] = N_("red"),
    [PG_PUYO_GREEN] = N_("green"),     [PG_PUYO_BLUE] = N_("blue"),
    [PG_PUYO_YELLOW] = N_("yellow"),   [PG_PUYO_PURPLE] = N_("purple"),
    [PG_PUYO_ORANGE] = N_("orange"),   [PG_PUYO_TEAL] = N_("teal"),
    [PG_PUYO_PINK] = N_("pink"),       [PG_PUYO_BROWN] = N_("brown"),
    [PG_PUYO_GARBAGE] = N_("garbage"), [PG_PUYO_HARD] = N_("hard"),
    [PG_PUYO_IRON] = N_("iron"),       [PG_PUYO_WALL] = N_("wall"),
    [PG_PUYO_POINT] = N_("point"),     [PG_PUYO_SUN] = N_("sun"),
};

static int
count_puyos(const PgGrid *grid)
{
  int count = 0;

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      PgCell cell = pg_grid_get(grid, x, y);
      count += cell != PG_CELL_EMPTY && cell != PG_PUYO_WALL;
    }
  }
  return count;
}

/* NULL when nothing floats. */
static char *
warn_of_floating(const PgPuzzle *puzzle)
{
  guint count = pg_puyo_count_floating(puzzle->grid);

  if (count == 0)
    return NULL;
  if (pg_puyo_get_setup(puzzle)->rules.fall_first)
    return g_strdup_printf(ngettext("%s puyo is floating. It falls before anything pops.",
                                    "%s puyos are floating. They fall before anything pops.",
                                    count),
                           pg_numeral(count).text);
  return g_strdup_printf(ngettext("%s puyo is floating. It falls only after a pop.",
                                  "%s puyos are floating. They fall only after a pop.", count),
                         pg_numeral(count).text);
}

static PgAnswer *
solve(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgPuyoOutcome outcome;
  g_autoptr(PgGrid) final = NULL;

  if (!pg_puyo_solve(puzzle, &outcome, &final, cancellable))
    return NULL;

  /* Translators: the length of a chain reaction, as players count it: one for each round of pops.
   */
  PgAnswer *answer = pg_answer_new(g_strdup_printf(
      ngettext("%s chain", "%s chains", outcome.chains), pg_numeral(outcome.chains).text));

  pg_answer_add_figure(answer, _("Score"), pg_numeral(outcome.score).text);
  pg_answer_add_figure(answer, _("Garbage sent"), pg_numeral(outcome.garbage).text);
  pg_answer_add_figure(answer, _("Puyos left"), pg_numeral(count_puyos(final)).text);
  /* Translators: whether the chain leaves the field empty. */
  pg_answer_add_figure(answer, _("All clear"), outcome.all_clear ? _("Yes") : _("No"));
  answer->warning = warn_of_floating(puzzle);
  return answer;
}

static PgPuzzle *
settle(const PgPuzzle *puzzle)
{
  g_autoptr(PgGrid) settled = pg_puyo_settle(puzzle->grid);

  return pg_puzzle_with_grid(puzzle, settled);
}

static gboolean
joins(const PgSpot *spot, const PgSpot *start)
{
  return spot->cell == start->cell && !(spot->marks & PG_MARK_HIDDEN);
}

static PgRegion *
find_group(const PgScene *scene, PgPoint cell, GCancellable *cancellable)
{
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);
  PgRegion *group = NULL;

  if (pg_puyo_is_color(spot.cell) && joins(&spot, &spot))
    group = pg_scene_flood(scene, cell, joins, PG_REACH_SIDES, cancellable);
  if (group != NULL)
    group->text = g_strdup_printf(ngettext("Group of %s puyo", "Group of %s puyos", group->size),
                                  pg_numeral(group->size).text);
  return group;
}

const PgKind pg_puyo_kind = {
    .id = "puyo",
    .name = N_("Puyo Puyo"),
    .depth = PG_GRID_BYTES,
    .max_side = PG_PUYO_MAX_SIDE,
    .symbols = ".RGBYP6789#%=!+$",
    .cell_names = cell_names,
    .art = &pg_puyo_art,
    .json = &pg_puyo_json,
    .pieces_move = TRUE,
    .details_equal = pg_puyo_details_equal,
    .sketch = pg_puyo_sketch,
    .solve = solve,
    .explain = pg_puyo_links_new,
    .trace = pg_puyo_trace_new,
    .find_region = find_group,
    .repair = settle,
    /* Translators: a button that lets floating puyos fall. */
    .repair_label = N_("Settle"),
};
