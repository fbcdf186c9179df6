/* The lifted puyos are laid over a scene of the field without them, so nothing joins them. */
#include "kinds/puyo/modes/lift-scene.h"

#include "base/words.h"
#include "kinds/puyo/nazo/lift.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

typedef struct {
  PgScene parent;
  GArray *cells;
  gboolean is_paired;
} LiftScene;

static guint8
find_side(PgPoint cell, PgPoint other)
{
  for (int side = 0; side < PG_PUYO_N_SIDES; side++) {
    if (pg_point_equal(pg_puyo_neighbor(cell, side), other))
      return 1 << side;
  }
  return 0;
}

static gboolean
find_lifted(const LiftScene *scene, PgPoint cell, guint *index)
{
  for (*index = 0; *index < scene->cells->len; ++*index) {
    if (pg_point_equal(g_array_index(scene->cells, PgPoint, *index), cell))
      return TRUE;
  }
  return FALSE;
}

/* The only numbers in the picture are those of the pairs, one at the top left of each plate. */
static void
read_row(const PgScene *parent, int x, int y, int stride, int count, PgSpot *spots)
{
  const LiftScene *scene = (const LiftScene *)parent;

  for (int i = 0; i < count; i++) {
    PgPoint cell = {x + i * stride, y};
    PgSpot *spot = &spots[i];
    guint index;

    spot->label = 0;
    if (!find_lifted(scene, cell, &index))
      continue;
    spot->cell = pg_grid_get(parent->puzzle->grid, cell.x, cell.y);
    spot->marks |= PG_MARK_LIFTED;
    if (scene->is_paired) {
      spot->joined_sides = find_side(cell, g_array_index(scene->cells, PgPoint, index ^ 1));
      spot->label = spot->joined_sides & (PG_SIDE_UP | PG_SIDE_LEFT) ? 0 : index / 2 + 1;
    }
  }
}

static void
clear_scene(PgScene *scene)
{
  g_array_unref(((LiftScene *)scene)->cells);
}

static char *
describe_cell(const PgScene *parent, PgPoint cell)
{
  const LiftScene *scene = (const LiftScene *)parent;
  guint index;

  if (!find_lifted(scene, cell, &index)) {
    /* Translators: read aloud for a puyo that would pop before any pair of the puzzle is played. */
    return pg_scene_get(parent, cell.x, cell.y).marks & PG_MARK_ACTIVE ? g_strdup(_("still pops"))
                                                                       : NULL;
  }
  /* Translators: these two are read aloud for a puyo that is taken out of a chain. */
  return scene->is_paired
             ? g_strdup_printf(_("lifted into pair %s"), pg_numeral(index / 2 + 1).text)
             : g_strdup(_("lifted"));
}

PgScene *
pg_lift_scene_new(const PgPuzzle *field, const GArray *cells, gboolean is_paired)
{
  static const PgSceneClass class = {read_row, clear_scene, describe_cell};
  LiftScene *scene = pg_scene_new(sizeof *scene, &class, field);
  g_autoptr(PgGrid) holed = pg_nazo_remove_picked(field->grid, cells);
  PgPuyoRules rules = pg_puyo_get_setup(field)->rules;
  g_autoptr(PgPuzzle) rest = NULL;
  g_autoptr(PgPuyoChain) chain = NULL;
  g_autoptr(GArray) groups = NULL;

  /* What is left settles before a puzzle is made of it, whatever the drawing's rules. */
  rules.fall_first = TRUE;
  rest = pg_puyo_new(holed, rules);
  chain = pg_puyo_chain_new(rest);
  groups = pg_puyo_chain_next(chain);
  scene->parent.base = pg_puyo_scene_start(rest, groups);
  scene->cells = g_array_copy((GArray *)cells);
  scene->is_paired = is_paired;
  return &scene->parent;
}
