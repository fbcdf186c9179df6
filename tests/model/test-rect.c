#include "toy.h"

static const PgRect block = {2, 3, 4, 2};

static void
test_contains_excludes_the_far_edges(void)
{
  g_assert_true(pg_rect_contains(block, (PgPoint){2, 3}));
  g_assert_true(pg_rect_contains(block, (PgPoint){5, 4}));
  g_assert_false(pg_rect_contains(block, (PgPoint){1, 3}));
  g_assert_false(pg_rect_contains(block, (PgPoint){2, 2}));
  g_assert_false(pg_rect_contains(block, (PgPoint){6, 4}));
  g_assert_false(pg_rect_contains(block, (PgPoint){5, 5}));
}

static void
test_between_takes_any_two_corners(void)
{
  assert_rect(pg_rect_between((PgPoint){5, 3}, (PgPoint){2, 4}), 2, 3, 4, 2);
  assert_rect(pg_rect_between((PgPoint){-1, 0}, (PgPoint){-1, 0}), -1, 0, 1, 1);
}

static void
test_union_ignores_empty_rectangles(void)
{
  assert_rect(pg_rect_union(block, (PgRect){0, 9, 1, 1}), 0, 3, 6, 7);
  assert_rect(pg_rect_union(block, (PgRect){0}), 2, 3, 4, 2);
  assert_rect(pg_rect_union((PgRect){9, 9, 5, 0}, block), 2, 3, 4, 2);
}

static void
test_touching_is_not_intersecting(void)
{
  assert_rect(pg_rect_intersect(block, (PgRect){4, 0, 9, 4}), 4, 3, 2, 1);
  assert_rect(pg_rect_intersect(block, (PgRect){6, 3, 2, 2}), 0, 0, 0, 0);
  assert_rect(pg_rect_intersect(block, (PgRect){20, 20, 2, 2}), 0, 0, 0, 0);
}

static void
test_grow_and_shrink(void)
{
  assert_rect(pg_rect_grow(block, 3), -1, 0, 10, 8);
  g_assert_true(pg_rect_is_empty(pg_rect_grow(block, -1)));
}

static void
test_clamp_finds_the_nearest_cell(void)
{
  g_assert_true(pg_point_equal(pg_rect_clamp(block, (PgPoint){9, -9}), (PgPoint){5, 3}));
  g_assert_true(pg_point_equal(pg_rect_clamp(block, (PgPoint){-9, 9}), (PgPoint){2, 4}));
  g_assert_true(pg_point_equal(pg_rect_clamp(block, (PgPoint){3, 4}), (PgPoint){3, 4}));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rect/contains-excludes-the-far-edges", test_contains_excludes_the_far_edges);
  g_test_add_func("/rect/between-takes-any-two-corners", test_between_takes_any_two_corners);
  g_test_add_func("/rect/union-ignores-empty-rectangles", test_union_ignores_empty_rectangles);
  g_test_add_func("/rect/touching-is-not-intersecting", test_touching_is_not_intersecting);
  g_test_add_func("/rect/grow-and-shrink", test_grow_and_shrink);
  g_test_add_func("/rect/clamp-finds-the-nearest-cell", test_clamp_finds_the_nearest_cell);
  return g_test_run();
}
