#include "toy.h"

typedef struct {
  PgScene scene;
  int *times_cleared;
} ToyScene;

static void
read_cells(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  for (int i = 0; i < count; i++)
    spots[i] = (PgSpot){.cell = pg_grid_get(scene->puzzle->grid, x + i * stride, y)};
}

static void
count_clearing(PgScene *scene)
{
  (*((ToyScene *)scene)->times_cleared)++;
}

static void
test_reads_through_its_class(void)
{
  static const PgSceneClass class = {.read = read_cells};
  PgPuzzle *puzzle = toy_puzzle("....b/.a.b.");
  g_autoptr(PgScene) scene = pg_scene_new(sizeof(PgScene), &class, puzzle);
  PgSpot spots[2];

  pg_puzzle_unref(puzzle);
  pg_scene_read(scene, 1, 1, 2, 2, spots);
  g_assert_cmpint(spots[0].cell, ==, 1);
  g_assert_cmpint(spots[1].cell, ==, 2);
  g_assert_cmpint(pg_scene_get(scene, 4, 0).cell, ==, 2);
}

static void
label_cells(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  for (int i = 0; i < count; i++)
    spots[i].label = 7;
}

static void
test_adds_to_its_base(void)
{
  static const PgSceneClass cells = {.read = read_cells}, labels = {.read = label_cells}, bare;
  g_autoptr(PgPuzzle) puzzle = toy_puzzle("ab");
  g_autoptr(PgScene) scene = pg_scene_new(sizeof(PgScene), &bare, puzzle);

  scene->base = pg_scene_new(sizeof(PgScene), &labels, puzzle);
  scene->base->base = pg_scene_new(sizeof(PgScene), &cells, puzzle);
  g_assert_cmpint(pg_scene_get(scene, 1, 0).cell, ==, 2);
  g_assert_cmpint(pg_scene_get(scene, 1, 0).label, ==, 7);
}

static void
test_last_reference_clears(void)
{
  static const PgSceneClass class = {.read = read_cells, .clear = count_clearing};
  g_autoptr(PgPuzzle) puzzle = toy_puzzle("a");
  ToyScene *toy = pg_scene_new(sizeof(ToyScene), &class, puzzle);
  int times_cleared = 0;

  g_assert_null(toy->times_cleared);
  toy->times_cleared = &times_cleared;
  toy->scene.movers = g_array_new(FALSE, FALSE, sizeof(PgMover));

  pg_scene_unref(pg_scene_ref(&toy->scene));
  g_assert_cmpint(times_cleared, ==, 0);
  pg_scene_unref(&toy->scene);
  g_assert_cmpint(times_cleared, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene/reads-through-its-class", test_reads_through_its_class);
  g_test_add_func("/scene/adds-to-its-base", test_adds_to_its_base);
  g_test_add_func("/scene/last-reference-clears", test_last_reference_clears);
  return g_test_run();
}
