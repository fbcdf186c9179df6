#include "studio/interim-scene.h"
#include "support/fixtures.h"

enum {
  WIDTH = 700 /* Several times what the scene reads at once. */
};

static PgPuzzle *
make_row(int spacing)
{
  g_autoptr(PgGrid) grid = pg_grid_new(WIDTH, 1, PG_GRID_BITS);

  for (int x = 0; x < WIDTH; x += spacing)
    pg_grid_set(grid, x, 0, PG_MINE);
  return pg_puzzle_new(&pg_mines_kind, grid, NULL);
}

static void
test_only_unchanged_cells_keep_their_marks(void)
{
  g_autoptr(PgPuzzle) before = make_row(7);
  g_autoptr(PgPuzzle) after = make_row(11);
  g_autoptr(PgTimeline) timeline = before->kind->explain(before, NULL);
  g_autoptr(PgScene) solved = pg_timeline_scene(timeline, 0, 1);
  g_autoptr(PgScene) sketch = after->kind->sketch(after);
  g_autoptr(PgScene) interim = pg_interim_scene_new(after, solved);
  PgSpot spots[WIDTH];
  int borrowed = 0;

  for (int stride = 1; stride <= 2; stride++) {
    pg_scene_read(interim, 0, 0, stride, WIDTH / stride, spots);
    for (int x = 0; x < WIDTH; x += stride) {
      PgSpot old = pg_scene_get(solved, x, 0);
      PgSpot plain = pg_scene_get(sketch, x, 0);
      gboolean unchanged = old.cell == plain.cell && old.detail == plain.detail;

      g_assert_true(spots_equal(spots[x / stride], unchanged ? old : plain));
      borrowed += !spots_equal(spots[x / stride], plain);
    }
  }
  g_assert_cmpint(borrowed, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/interim-scene/only-unchanged-cells-keep-their-marks",
                  test_only_unchanged_cells_keep_their_marks);
  return g_test_run();
}
