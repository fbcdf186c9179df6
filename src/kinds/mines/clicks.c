#include "kinds/mines/clicks.h"

#include "base/words.h"
#include "kinds/mines/scenes.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

typedef struct {
  PgTimeline parent;
  PgMinesSolution *solution;
} Clicks;

static const PgMinesSolution *
get_solution(const PgTimeline *timeline)
{
  return ((const Clicks *)timeline)->solution;
}

static PgScene *
make_scene(const PgTimeline *timeline, guint step, double phase)
{
  return pg_mines_scene_new(timeline->puzzle, get_solution(timeline), step, phase);
}

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  PgMinesClick click = pg_mines_clicks_get(timeline, step);
  g_autoptr(PgScene) scene = make_scene(timeline, 0, 1);

  caption->text = pg_cell_name(timeline->puzzle->grid, click.cell);
  if (click.revealed > 1) {
    /* Translators: how many cells a click opens. */
    caption->figure = g_strdup_printf(ngettext("%s cell", "%s cells", click.revealed),
                                      pg_numeral(click.revealed).text);
  }
  caption->icon = pg_scene_get(scene, click.cell.x, click.cell.y);
  caption->icon.label = 0;
  caption->focus = (PgRect){click.cell.x, click.cell.y, 1, 1};
}

static double
get_duration(const PgTimeline *timeline, guint step)
{
  return pg_spread_seconds(pg_mines_clicks_get(timeline, step).waves);
}

static void
clear_clicks(PgTimeline *timeline)
{
  pg_mines_solution_unref(((Clicks *)timeline)->solution);
}

static const PgTimelineClass clicks_class = {
    .describe = describe,
    .scene = make_scene,
    .duration = get_duration,
    .clear = clear_clicks,
};

PgTimeline *
pg_mines_clicks_new(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgMinesSolution *solution = pg_mines_solve_plain(puzzle->grid, cancellable);

  if (solution == NULL)
    return NULL;

  Clicks *self = pg_timeline_new(sizeof(Clicks), &clicks_class, puzzle);

  self->solution = solution;
  self->parent.length = solution->openings->len + solution->singles->len;
  if (solution->openings->len > 0)
    pg_timeline_add_section(&self->parent, _("Blank cells open areas"), 1);
  if (solution->singles->len > 0) {
    /* Translators: a heading over the cells that no opening uncovers. */
    pg_timeline_add_section(&self->parent,
                            solution->openings->len > 0 ? _("The rest take a click each")
                                                        : _("Each cell takes a click"),
                            solution->openings->len + 1);
  }
  return &self->parent;
}

PgMinesClick
pg_mines_clicks_get(const PgTimeline *clicks, guint step)
{
  g_assert(clicks->class == &clicks_class);
  return pg_mines_solution_get_click(get_solution(clicks), step);
}
