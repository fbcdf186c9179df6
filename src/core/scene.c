#include "core/scene.h"

gpointer
pg_scene_new(gsize size, const PgSceneClass *class, const PgPuzzle *puzzle)
{
  PgScene *scene = g_atomic_rc_box_alloc0(size);

  scene->class = class;
  scene->puzzle = pg_puzzle_ref(puzzle);
  return scene;
}

PgScene *
pg_scene_ref(const PgScene *scene)
{
  return g_atomic_rc_box_acquire((PgScene *)scene);
}

static void
clear_scene(gpointer data)
{
  PgScene *scene = data;

  if (scene->class->clear != NULL)
    scene->class->clear(scene);
  g_clear_pointer(&scene->movers, g_array_unref);
  pg_puzzle_unref(scene->puzzle);
}

void
pg_scene_unref(PgScene *scene)
{
  g_atomic_rc_box_release_full(scene, clear_scene);
}

void
pg_scene_read(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgGrid *grid = scene->puzzle->grid;

  g_assert(x >= 0 && x + (count - 1) * stride < grid->width && y >= 0 && y < grid->height);
  scene->class->read(scene, x, y, stride, count, spots);
}

PgSpot
pg_scene_get(const PgScene *scene, int x, int y)
{
  PgSpot spot;

  pg_scene_read(scene, x, y, 1, 1, &spot);
  return spot;
}
