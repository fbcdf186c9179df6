#include "model/shapes.h"
#include "model/transforms.h"

/* Where a cell of the result comes from: x = xx * x + xy * y + dx, and likewise y. */
typedef struct {
  int xx, xy, dx, yx, yy, dy;
  gboolean wraps;
} Source;

/* The plain twin of every move. Takes over `actual`. Equal grids have equal padding too. */
static void
assert_moved(const PgGrid *grid, PgGrid *actual, int width, int height, Source source)
{
  g_autoptr(PgGrid) expected = pg_grid_new(width, height, grid->depth);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      PgPoint from = {source.xx * x + source.xy * y + source.dx,
                      source.yx * x + source.yy * y + source.dy};

      if (source.wraps)
        from.x = (from.x + width) % width;
      if (pg_rect_contains(pg_grid_bounds(grid), from))
        pg_grid_set(expected, x, y, pg_grid_get(grid, from.x, from.y));
    }
  }
  g_assert_true(pg_grid_equal(actual, expected));
  pg_grid_unref(actual);
}

static void
check_moves(const PgGrid *grid, GRand *random)
{
  int w = grid->width, h = grid->height;

  assert_moved(grid, pg_cells_mirror(grid), w, h, (Source){.xx = -1, .dx = w - 1, .yy = 1});
  assert_moved(grid, pg_cells_flip(grid), w, h, (Source){.xx = 1, .yy = -1, .dy = h - 1});
  assert_moved(grid, pg_cells_transpose(grid), h, w, (Source){.xy = 1, .yx = 1});
  for (int step = -1; step <= 1; step += 2)
    assert_moved(grid, pg_cells_shift(grid, step), w, h,
                 (Source){.xx = 1, .dx = -step, .yy = 1, .wraps = TRUE});
  for (int i = 0; i < 8; i++) {
    PgRect frame = {g_rand_int_range(random, -140, 140), g_rand_int_range(random, -20, 20),
                    g_rand_int_range(random, 1, 260), g_rand_int_range(random, 1, 70)};

    assert_moved(grid, pg_copy_cells(grid, frame), frame.width, frame.height,
                 (Source){.xx = 1, .dx = frame.x, .yy = 1, .dy = frame.y});
  }
}

static void
test_moves_equal_plain_twin(void)
{
  static const int sides[] = {1, 2, 7, 63, 64, 65, 128, 150};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (PgGridDepth depth = PG_GRID_BITS; depth <= PG_GRID_BYTES; depth++) {
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
      for (gsize j = 0; j < G_N_ELEMENTS(sides); j++) {
        g_autoptr(PgGrid) blank = pg_grid_new(sides[i], sides[j], depth);
        g_autoptr(PgGrid) grid = pg_cells_scatter(blank, 50, 9, g_rand_int(random));

        check_moves(grid, random);
      }
    }
  }
}

static void
test_scatter(void)
{
  static const int percents[] = {0, 1, 16, 50, 99, 100};

  for (PgGridDepth depth = PG_GRID_BITS; depth <= PG_GRID_BYTES; depth++) {
    for (gsize i = 0; i < G_N_ELEMENTS(percents); i++) {
      gboolean certain = percents[i] % 100 == 0;
      g_autoptr(PgGrid) blank = pg_grid_new(250, 200, depth);
      g_autoptr(PgGrid) grid = pg_cells_scatter(blank, percents[i], 4, 1);
      g_autoptr(PgGrid) again = pg_cells_scatter(blank, percents[i], 4, 1);
      g_autoptr(PgGrid) other = pg_cells_scatter(blank, percents[i], 4, 2);

      g_assert_cmpint(ABS((int)pg_cells_count(grid) - percents[i] * 500), <=, certain ? 0 : 350);
      g_assert_true(pg_grid_equal(grid, again));
      g_assert_true(certain || !pg_grid_equal(grid, other));
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cells/moves-equal-plain-twin", test_moves_equal_plain_twin);
  g_test_add_func("/cells/scatter", test_scatter);
  return g_test_run();
}
