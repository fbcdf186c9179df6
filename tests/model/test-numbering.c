#include "model/numbering.h"

static void
assert_name(const PgGrid *grid, PgPoint cell, const char *expected)
{
  g_autofree char *name = pg_cell_name(grid, cell);

  g_assert_cmpstr(name, ==, expected);
}

static void
test_names(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(6, 12, PG_GRID_BITS);
  PgNumbering *numbering = pg_numbering_get_default();

  assert_name(grid, (PgPoint){2, 1}, "Row 2, column 3");
  pg_numbering_set_origin(numbering, PG_ORIGIN_ZERO);
  assert_name(grid, (PgPoint){2, 1}, "Row 1, column 2");
  pg_numbering_set_origin(numbering, PG_ORIGIN_BOTTOM);
  assert_name(grid, (PgPoint){2, 1}, "Row 11, column 3");
  assert_name(grid, (PgPoint){0, 11}, "Row 1, column 1");
  pg_numbering_set_origin(numbering, PG_ORIGIN_ONE);
}

static void
count_call(int *count)
{
  (*count)++;
}

static void
test_notifies_changes_only(void)
{
  PgNumbering *numbering = pg_numbering_get_default();
  int count = 0;
  PgOrigin origin;

  g_signal_connect_swapped(numbering, "notify::origin", G_CALLBACK(count_call), &count);
  g_object_set(numbering, "origin", PG_ORIGIN_ONE, NULL);
  g_assert_cmpint(count, ==, 0);
  g_object_set(numbering, "origin", PG_ORIGIN_BOTTOM, NULL);
  g_object_get(numbering, "origin", &origin, NULL);
  g_assert_cmpint(count, ==, 1);
  g_assert_cmpint(origin, ==, PG_ORIGIN_BOTTOM);
  g_signal_handlers_disconnect_by_data(numbering, &count);
  pg_numbering_set_origin(numbering, PG_ORIGIN_ONE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/numbering/names", test_names);
  g_test_add_func("/numbering/notifies-changes-only", test_notifies_changes_only);
  return g_test_run();
}
