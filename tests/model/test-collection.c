#include "model/collection.h"
#include "toy.h"

static void
test_new_is_empty(void)
{
  g_autoptr(PgCollection) collection = pg_collection_new();
  g_autoptr(PgCollection) copy = pg_collection_copy(collection);

  g_assert_cmpuint(copy->puzzles->len, ==, 0);
  g_assert_null(copy->title);
  g_assert_null(copy->unknown_keys);
}

static void
test_copy_outlives_the_original(void)
{
  PgCollection *collection = pg_collection_new();
  PgPuzzle *second = toy_puzzle("b");

  g_ptr_array_add(collection->puzzles, toy_puzzle("a"));
  g_ptr_array_add(collection->puzzles, second);
  collection->title = g_strdup("Week 3");
  collection->unknown_keys = g_strdup("{}");

  g_autoptr(PgCollection) copy = pg_collection_copy(collection);
  g_ptr_array_remove_index(collection->puzzles, 0);
  pg_collection_free(collection);

  g_assert_cmpuint(copy->puzzles->len, ==, 2);
  g_assert_true(pg_collection_get(copy, 1) == second);
  g_assert_cmpint(pg_grid_get(second->grid, 0, 0), ==, 2);
  g_assert_cmpstr(copy->title, ==, "Week 3");
  g_assert_cmpstr(copy->unknown_keys, ==, "{}");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/collection/new-is-empty", test_new_is_empty);
  g_test_add_func("/collection/copy-outlives-the-original", test_copy_outlives_the_original);
  return g_test_run();
}
