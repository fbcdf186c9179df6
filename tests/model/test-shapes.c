#include "model/shapes.h"
#include "support/support.h"

enum {
  SIDE = 9
};

static void
assert_line(PgPoint from, PgPoint to, const char *expected)
{
  static const PgKind ink = {.symbols = ".#"};
  g_autoptr(PgGrid) grid = pg_grid_new(4, 3, PG_GRID_BYTES);
  g_autofree char *rows = NULL;

  pg_draw_line(grid, from, to, 1);
  rows = test_rows(&ink, grid);
  g_assert_cmpstr(rows, ==, expected);
}

static void
test_lines_include_both_ends(void)
{
  assert_line((PgPoint){1, 1}, (PgPoint){1, 1}, "..../.#../....");
  assert_line((PgPoint){0, 0}, (PgPoint){3, 1}, "##../..##/....");
  assert_line((PgPoint){0, 2}, (PgPoint){2, 0}, "..#./.#../#...");
}

static void
test_lines_are_clipped(void)
{
  assert_line((PgPoint){-50, 1}, (PgPoint){50, 1}, "..../####/....");
  assert_line((PgPoint){-1, -1}, (PgPoint){9, -1}, "..../..../....");
}

/* The row of the one cell that is set in column x. */
static int
row_in_column(const PgGrid *grid, int x)
{
  int row = -1;

  for (int y = 0; y < SIDE; y++) {
    if (pg_grid_get(grid, x, y) != PG_CELL_EMPTY) {
      g_assert_cmpint(row, ==, -1);
      row = y;
    }
  }
  g_assert_cmpint(row, >=, 0);
  return row;
}

static void
test_lines_have_no_gaps(void)
{
  for (int ends = 0; ends < SIDE * SIDE; ends++) {
    g_autoptr(PgGrid) grid = pg_grid_new(SIDE, SIDE, PG_GRID_BITS);

    pg_draw_line(grid, (PgPoint){SIDE - 1, ends / SIDE}, (PgPoint){0, ends % SIDE}, 1);
    for (int x = 1; x < SIDE; x++)
      g_assert_cmpint(ABS(row_in_column(grid, x) - row_in_column(grid, x - 1)), <=, 1);
  }
}

static void
test_a_line_enters_at_its_first_cell_inside(void)
{
  const PgRect bounds = {0, 0, 4, 3};
  PgPoint entry;

  g_assert_true(pg_line_enters(bounds, (PgPoint){9, 1}, (PgPoint){-9, 1}, &entry));
  g_assert_true(pg_point_equal(entry, (PgPoint){3, 1}));
  g_assert_true(pg_line_enters(bounds, (PgPoint){2, 2}, (PgPoint){2, 2}, &entry));
  g_assert_true(pg_point_equal(entry, (PgPoint){2, 2}));
  g_assert_false(pg_line_enters(bounds, (PgPoint){-2, 1}, (PgPoint){1, -2}, &entry));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shapes/lines-include-both-ends", test_lines_include_both_ends);
  g_test_add_func("/shapes/lines-are-clipped", test_lines_are_clipped);
  g_test_add_func("/shapes/lines-have-no-gaps", test_lines_have_no_gaps);
  g_test_add_func("/shapes/a-line-enters-at-its-first-cell-inside",
                  test_a_line_enters_at_its_first_cell_inside);
  return g_test_run();
}
