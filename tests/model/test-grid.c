#include "toy.h"

/* Around the ends of words and of bands. */
static const int sides[] = {1, 7, 8, 9, 31, 32, 33, 63, 64, 65, 129};

static PgGrid *
random_grid(GRand *random)
{
  int width = sides[g_rand_int_range(random, 0, G_N_ELEMENTS(sides))];
  int height = sides[g_rand_int_range(random, 0, G_N_ELEMENTS(sides))];
  PgGrid *grid = pg_grid_new(width, height, g_rand_boolean(random) ? PG_GRID_BITS : PG_GRID_BYTES);

  for (int i = 0; i < width * height; i++)
    pg_grid_set(grid, i % width, i / width, g_rand_boolean(random));
  return grid;
}

static PgRect
plain_difference(const PgGrid *a, const PgGrid *b)
{
  PgRect changed = {0};

  for (int y = 0; y < a->height; y++) {
    for (int x = 0; x < a->width; x++) {
      if (pg_grid_get(a, x, y) != pg_grid_get(b, x, y))
        changed = pg_rect_union(changed, (PgRect){x, y, 1, 1});
    }
  }
  return changed;
}

static void
test_bits_are_packed_from_the_low_end(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(65, 40, PG_GRID_BITS);

  pg_grid_set(grid, 1, 33, 1);
  pg_grid_set(grid, 2, 33, 1);
  pg_grid_set(grid, 63, 33, 1);
  pg_grid_set(grid, 64, 33, 1);
  pg_grid_set(grid, 2, 33, 0);

  const guint64 *words = pg_grid_row(grid, 33);
  g_assert_cmpuint(grid->stride, ==, 16);
  g_assert_cmphex(words[0], ==, 0x8000000000000002);
  g_assert_cmphex(words[1], ==, 1);
  g_assert_cmpint(pg_grid_get(grid, 64, 33), ==, 1);
  g_assert_cmpint(pg_grid_get(grid, 64, 32), ==, PG_CELL_EMPTY);
}

static void
test_bytes_are_padded_with_zeros(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(3, 2, PG_GRID_BYTES);
  const PgCell expected[8] = {0, 0, 255};

  pg_grid_set(grid, 2, 1, 255);
  g_assert_cmpmem(pg_grid_row(grid, 1), grid->stride, expected, sizeof expected);
  assert_rect(pg_grid_bounds(grid), 0, 0, 3, 2);
}

static void
test_fork_copies_only_the_band_written(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(64, 100, PG_GRID_BITS);
  g_autoptr(PgGrid) copy = pg_grid_fork(grid);
  gsize header = pg_grid_bytes_beyond(copy, grid);

  pg_grid_set(copy, 5, 40, PG_CELL_EMPTY);
  g_assert_true(pg_grid_row(copy, 40) == pg_grid_row(grid, 40));

  pg_grid_set(copy, 5, 40, 1);
  g_assert_cmpint(pg_grid_get(grid, 5, 40), ==, PG_CELL_EMPTY);
  g_assert_cmpuint(pg_grid_bytes_beyond(copy, grid), ==, header + PG_GRID_BAND_ROWS * grid->stride);
  g_assert_cmpuint(pg_grid_bytes_beyond(copy, NULL), ==, header + 100 * grid->stride);
  g_assert_cmpuint(pg_grid_bytes_beyond(copy, copy), ==, 0);

  const void *own_row = pg_grid_row(copy, 41);
  g_assert_true(pg_grid_edit_row(copy, 41) == own_row);
}

static void
test_fork_outlives_the_original(void)
{
  PgGrid *grid = pg_grid_new(4, 70, PG_GRID_BYTES);

  pg_grid_set(grid, 3, 69, 9);
  g_autoptr(PgGrid) copy = pg_grid_fork(grid);
  pg_grid_unref(grid);
  g_assert_cmpint(pg_grid_get(copy, 3, 69), ==, 9);
}

static void
test_equal_needs_the_same_shape(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(3, 2, PG_GRID_BYTES);
  g_autoptr(PgGrid) same = pg_grid_new(3, 2, PG_GRID_BYTES);
  g_autoptr(PgGrid) wider = pg_grid_new(4, 2, PG_GRID_BYTES);
  g_autoptr(PgGrid) taller = pg_grid_new(3, 40, PG_GRID_BYTES);
  g_autoptr(PgGrid) bits = pg_grid_new(3, 2, PG_GRID_BITS);

  g_assert_true(pg_grid_equal(grid, same));
  g_assert_false(pg_grid_equal(grid, wider));
  g_assert_false(pg_grid_equal(grid, taller));
  g_assert_false(pg_grid_equal(grid, bits));
  g_assert_cmpuint(pg_grid_bytes_beyond(taller, grid), ==, pg_grid_bytes_beyond(taller, NULL));
}

static void
test_difference_matches_a_plain_scan(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 400; round++) {
    g_autoptr(PgGrid) before = random_grid(random);
    g_autoptr(PgGrid) after = pg_grid_fork(before);

    for (int edit = 0; edit < round % 5; edit++)
      pg_grid_set(after, g_rand_int_range(random, 0, after->width),
                  g_rand_int_range(random, 0, after->height), g_rand_boolean(random));

    PgRect plain = plain_difference(before, after);
    assert_rect(pg_grid_difference(before, after), plain.x, plain.y, plain.width, plain.height);
    g_assert_cmpint(pg_grid_equal(before, after), ==, pg_rect_is_empty(plain));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grid/bits-are-packed-from-the-low-end", test_bits_are_packed_from_the_low_end);
  g_test_add_func("/grid/bytes-are-padded-with-zeros", test_bytes_are_padded_with_zeros);
  g_test_add_func("/grid/fork-copies-only-the-band-written",
                  test_fork_copies_only_the_band_written);
  g_test_add_func("/grid/fork-outlives-the-original", test_fork_outlives_the_original);
  g_test_add_func("/grid/equal-needs-the-same-shape", test_equal_needs_the_same_shape);
  g_test_add_func("/grid/difference-matches-a-plain-scan", test_difference_matches_a_plain_scan);
  return g_test_run();
}
