#include "kinds/puyo/nazo/ghosts.h"

#include "base/words.h"
#include "kinds/puyo/nazo/landing.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

GArray *
pg_nazo_list_ghosts(const PgPuzzle *puzzle, const GArray *moves)
{
  const PgPuyoTurn *turns = pg_puyo_get_setup(puzzle)->turns;
  GArray *ghosts = g_array_new(FALSE, FALSE, sizeof(PgMover));
  g_autoptr(PgGrid) stack = pg_grid_ref(puzzle->grid);

  for (guint turn = 0; turn < moves->len; turn++) {
    g_autoptr(PgGrid) before = g_steal_pointer(&stack);
    g_autoptr(GArray) added = NULL;

    stack = pg_nazo_place(before, &turns[turn], g_array_index(moves, PgPuyoMove, turn));
    added = pg_nazo_list_added(before, stack);
    for (guint i = 0; i < added->len; i++) {
      PgMover ghost = g_array_index(added, PgMover, i);

      ghost.spot.marks = PG_MARK_GHOST;
      ghost.spot.label = turn + 1;
      g_array_append_val(ghosts, ghost);
    }
  }
  return ghosts;
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  for (guint i = 0; i < scene->movers->len; i++) {
    const PgMover *ghost = &g_array_index(scene->movers, PgMover, i);

    if (ghost->x == cell.x && (int)ghost->y == cell.y) {
      /* Translators: read aloud for a cell. The first %s is a colour, and a turn is one pair or
       * drop of a puzzle. */
      return g_strdup_printf(_("%s comes in turn %s"), _(pg_puyo_kind.cell_names[ghost->spot.cell]),
                             pg_numeral(ghost->spot.label).text);
    }
  }
  return NULL;
}

PgScene *
pg_nazo_ghost_scene(const PgPuzzle *puzzle, const GArray *moves)
{
  static const PgSceneClass class = {.describe = describe_cell};
  PgScene *scene = pg_scene_new(sizeof *scene, &class, puzzle);

  scene->base = pg_puyo_sketch(puzzle);
  scene->movers = pg_nazo_list_ghosts(puzzle, moves);
  return scene;
}
