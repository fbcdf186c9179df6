/* The heat map against solving the board once for each cell. */
#include "boards.h"
#include "kinds/mines/heat.h"
#include "kinds/mines/solver.h"

static void
assert_heat(PgGrid *grid)
{
  g_autofree gint8 *heat = pg_mines_measure_heat(grid, PG_SEARCH_UNLIMITED);
  int clicks = (int)pg_mines_count_clicks(grid);

  for (int i = 0; i < grid->width * grid->height; i++) {
    int x = i % grid->width, y = i / grid->width;

    pg_grid_set(grid, x, y, !pg_grid_get(grid, x, y));
    g_assert_cmpint(heat[i], ==, (int)pg_mines_count_clicks(grid) - clicks);
    pg_grid_set(grid, x, y, !pg_grid_get(grid, x, y));
  }
}

static void
test_random_boards(void)
{
  static const guint percents[] = {0, 2, 5, 8, 12, 20, 50, 100};

  for (guint seed = 0; seed < 640; seed++) {
    PgRandom random = pg_random_start(1, seed);
    int width = 1 + (int)pg_random_below(&random, seed % 20 == 3 ? 140 : 18);
    int height = 1 + (int)pg_random_below(&random, 18);
    g_autoptr(PgGrid) grid =
        random_grid(&random, width, height, percents[seed % G_N_ELEMENTS(percents)]);

    assert_heat(grid);
  }
}

/* A mine in the gap of a fence splits an opening whose halves meet nowhere near. */
static void
test_far_reach(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(21, 30, PG_GRID_BITS);
  g_autofree gint8 *heat = NULL;

  for (int y = 3; y < grid->height; y++)
    pg_grid_set(grid, 10, y, PG_MINE);
  heat = pg_mines_measure_heat(grid, PG_SEARCH_UNLIMITED);
  g_assert_cmpint(heat[10], ==, 3);
  assert_heat(grid);
}

static void
test_cancelled(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(9, 9, PG_GRID_BITS);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(
      pg_mines_measure_heat(grid, &(PgSearchLimits){.threads = 1, .cancellable = cancellable}));
}

static void
test_progress(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(9, 9, PG_GRID_BITS);
  PgProgress progress = {0};

  g_free(pg_mines_measure_heat(grid, &(PgSearchLimits){.threads = 1, .progress = &progress}));
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/heat/random-boards", test_random_boards);
  g_test_add_func("/heat/far-reach", test_far_reach);
  g_test_add_func("/heat/cancelled", test_cancelled);
  g_test_add_func("/heat/progress", test_progress);
  return g_test_run();
}
