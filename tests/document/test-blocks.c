/* The shapes that work a word at a time, against twins that work a cell at a time. */
#include "model/flood.h"
#include "model/shapes.h"

enum {
  ROUNDS = 400,
  MAX_WIDTH = 200,
  MAX_HEIGHT = 40,
};

static PgGrid *
random_grid(GRand *rand, PgGridDepth depth)
{
  int width = g_rand_int_range(rand, 1, MAX_WIDTH);
  PgGrid *grid = pg_grid_new(width, g_rand_int_range(rand, 1, MAX_HEIGHT), depth);
  double density = g_rand_double(rand);

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (g_rand_double(rand) < density)
        pg_grid_set(grid, x, y, g_rand_int_range(rand, 1, depth == PG_GRID_BITS ? 2 : 3));
  return grid;
}

static PgPoint
random_point(GRand *rand, const PgGrid *grid, int margin)
{
  int x = g_rand_int_range(rand, -margin, grid->width + margin);

  return (PgPoint){x, g_rand_int_range(rand, -margin / 8, grid->height + margin / 8)};
}

static void
flood_plainly(PgGrid *grid, PgPoint start, PgCell cell)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  PgCell replaced = pg_grid_get(grid, start.x, start.y);

  g_array_append_val(queue, start);
  for (guint i = 0; i < queue->len && replaced != cell; i++) {
    PgPoint at = g_array_index(queue, PgPoint, i);
    PgPoint sides[] = {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};

    if (pg_rect_contains(pg_grid_bounds(grid), at) && pg_grid_get(grid, at.x, at.y) == replaced) {
      pg_grid_set(grid, at.x, at.y, cell);
      g_array_append_vals(queue, sides, G_N_ELEMENTS(sides));
    }
  }
}

static void
test_flood_fill(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(PgGrid) fast = random_grid(rand, round % 2);
    g_autoptr(PgGrid) plain = pg_grid_fork(fast);
    PgPoint start = random_point(rand, fast, 0);
    PgCell cell = g_rand_boolean(rand);

    pg_flood_fill(fast, start, cell);
    flood_plainly(plain, start, cell);
    g_assert_true(pg_grid_equal(fast, plain));
  }
}

static void
test_fill_paste_and_copy(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(PgGrid) fast = random_grid(rand, round % 2);
    g_autoptr(PgGrid) plain = pg_grid_fork(fast);
    g_autoptr(PgGrid) cells = random_grid(rand, round % 2);
    PgPoint corner = random_point(rand, fast, 80);
    PgRect pasted = {corner.x, corner.y, cells->width, cells->height};
    PgRect filled = pg_rect_between(corner, random_point(rand, fast, 80));
    PgPoint inside = random_point(rand, fast, 0);
    PgRect copied = pg_rect_between(inside, random_point(rand, fast, 0));
    PgCell cell = g_rand_boolean(rand);
    g_autoptr(PgGrid) plain_copy = pg_grid_new(copied.width, copied.height, fast->depth);
    g_autoptr(PgGrid) fast_copy = NULL;

    pg_fill_rect(fast, filled, cell);
    pg_paste_cells(fast, cells, corner);
    fast_copy = pg_copy_cells(fast, copied);
    for (int i = 0; i < plain->width * plain->height; i++) {
      PgPoint at = {i % plain->width, i / plain->width};

      if (pg_rect_contains(pasted, at))
        pg_grid_set(plain, at.x, at.y, pg_grid_get(cells, at.x - corner.x, at.y - corner.y));
      else if (pg_rect_contains(filled, at))
        pg_grid_set(plain, at.x, at.y, cell);
      if (pg_rect_contains(copied, at))
        pg_grid_set(plain_copy, at.x - copied.x, at.y - copied.y, pg_grid_get(plain, at.x, at.y));
    }
    g_assert_true(pg_grid_equal(fast, plain));
    g_assert_true(pg_grid_equal(fast_copy, plain_copy));
  }
}

/* Near the density at which regions just hold together, they wind far across words and bands. */
static void
test_flood_fill_of_winding_regions(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int round = 0; round < 60; round++) {
    g_autoptr(PgGrid) fast = pg_grid_new(127 + round % 3, 63 + round % 4, PG_GRID_BITS);

    for (int i = 0; i < fast->width * fast->height; i++)
      pg_grid_set(fast, i % fast->width, i / fast->width, g_rand_double(rand) < 0.39);

    g_autoptr(PgGrid) plain = pg_grid_fork(fast);
    PgPoint start = random_point(rand, fast, 0);

    pg_flood_fill(fast, start, 1);
    flood_plainly(plain, start, 1);
    g_assert_true(pg_grid_equal(fast, plain));
  }
}

static void
test_flood_fill_shares_the_bands_that_it_misses(void)
{
  g_autoptr(PgGrid) before = pg_grid_new(70, 2 * PG_GRID_BAND_ROWS, PG_GRID_BITS);
  g_autoptr(PgGrid) after = NULL;

  pg_fill_rect(before, (PgRect){0, 3, before->width, 1}, 1);
  after = pg_grid_fork(before);
  pg_flood_fill(after, (PgPoint){0, 0}, 1);
  g_assert_true(after->bands[0] != before->bands[0] && after->bands[1] == before->bands[1]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/blocks/flood-fill", test_flood_fill);
  g_test_add_func("/blocks/fill-paste-and-copy", test_fill_paste_and_copy);
  g_test_add_func("/blocks/flood-fill-of-winding-regions", test_flood_fill_of_winding_regions);
  g_test_add_func("/blocks/flood-fill-shares-the-bands-that-it-misses",
                  test_flood_fill_shares_the_bands_that_it_misses);
  return g_test_run();
}
