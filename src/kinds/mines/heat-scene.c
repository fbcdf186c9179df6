#include "kinds/mines/heat-scene.h"

#include "kinds/mines/heat.h"
#include "kinds/mines/scenes.h"

#include <glib/gi18n.h>

typedef struct {
  PgScene parent;
  PgScene *sketch;
  gint8 *changes;
} HeatScene;

static int
change_at(const HeatScene *scene, PgPoint cell)
{
  return scene->changes[cell.y * scene->parent.puzzle->grid->width + cell.x];
}

static void
read_heat(const PgScene *parent, int x, int y, int stride, int count, PgSpot *spots)
{
  const HeatScene *scene = (const HeatScene *)parent;

  pg_scene_read(scene->sketch, x, y, stride, count, spots);
  for (int i = 0; i < count; i++)
    spots[i].figure = PG_HEAT_ZERO + change_at(scene, (PgPoint){x + i * stride, y});
}

static void
clear_heat(PgScene *scene)
{
  pg_scene_unref(((HeatScene *)scene)->sketch);
  g_free(((HeatScene *)scene)->changes);
}

static char *
describe_change(const PgScene *scene, PgPoint cell)
{
  int change = change_at((const HeatScene *)scene, cell);
  int size = ABS(change);

  if (pg_grid_get(scene->puzzle->grid, cell.x, cell.y) == PG_MINE) {
    if (change == 0)
      return g_strdup(_("removing it changes nothing"));
    return g_strdup_printf(
        change > 0 ? ngettext("removing it adds %d click", "removing it adds %d clicks", size)
                   : ngettext("removing it saves %d click", "removing it saves %d clicks", size),
        size);
  }
  if (change == 0)
    return g_strdup(_("a mine here changes nothing"));
  return g_strdup_printf(
      change > 0 ? ngettext("a mine here adds %d click", "a mine here adds %d clicks", size)
                 : ngettext("a mine here saves %d click", "a mine here saves %d clicks", size),
      size);
}

static void
append_cell(GString *text, const HeatScene *scene, PgPoint cell)
{
  g_autofree char *change = describe_change(&scene->parent, cell);
  gboolean is_mine = pg_grid_get(scene->parent.puzzle->grid, cell.x, cell.y) == PG_MINE;

  g_string_append(text, text->len > 0 ? "\n" : "");
  g_string_append_printf(
      text, is_mine ? _("The mine at row %d, column %d: %s.") : _("Row %d, column %d: %s."),
      cell.y + 1, cell.x + 1, change);
}

static char *
name_extremes(const HeatScene *scene)
{
  const PgGrid *grid = scene->parent.puzzle->grid;
  GString *text = g_string_new(NULL);
  int lowest = 0, highest = 0;

  for (int i = 1; i < grid->width * grid->height; i++) {
    lowest = scene->changes[i] < scene->changes[lowest] ? i : lowest;
    highest = scene->changes[i] > scene->changes[highest] ? i : highest;
  }
  if (scene->changes[lowest] < 0)
    append_cell(text, scene, (PgPoint){lowest % grid->width, lowest / grid->width});
  if (scene->changes[highest] > 0)
    append_cell(text, scene, (PgPoint){highest % grid->width, highest / grid->width});
  if (text->len == 0)
    g_string_append(text, _("No single mine changes the clicks."));
  return g_string_free(text, FALSE);
}

PgScene *
pg_mines_heat_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  static const PgSceneClass class = {read_heat, clear_heat, describe_change};
  gint8 *changes = pg_mines_measure_heat(puzzle->grid, limits);
  HeatScene *scene;

  if (changes == NULL)
    return NULL;
  scene = pg_scene_new(sizeof *scene, &class, puzzle);
  scene->sketch = pg_mines_sketch_new(puzzle);
  scene->changes = changes;
  *summary = name_extremes(scene);
  return &scene->parent;
}
