#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#include <string.h>

static void
test_rows_only(void)
{
  static const char text[] = "..*\n**.\n\nRRRRGGB\n";
  g_autoptr(PgReading) reading = test_read(text, NULL);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *written = test_write(&pg_format_text, reading->collection, losses);

  g_assert_cmpstr(written, ==, text);
  g_assert_cmpuint(losses->len, ==, 0);
}

static void
test_each_loss_is_named(void)
{
  static const char *const words[] = {"Titles", "Authors", "Notes", "newer Popgrid", "Start",
                                      "Pairs",  "Goals",   "rules", "size"};
  g_autofree char *text = test_fixture();
  g_autoptr(PgReading) reading = test_read(text, NULL);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(PgGrid) grid = pg_grid_new(6, 12, PG_GRID_BYTES);

  g_ptr_array_add(reading->collection->puzzles, pg_puyo_new(grid, PG_PUYO_TSU));
  g_free(test_write(&pg_format_text, reading->collection, losses));
  g_assert_cmpuint(losses->len, ==, G_N_ELEMENTS(words));
  for (guint i = 0; i < losses->len; i++)
    g_assert_nonnull(strstr(losses->pdata[i], words[i]));
}

/* Sizes and contents around those that the reader treats specially. */
static PgPuzzle *
random_puzzle(GRand *random)
{
  static const int widths[] = {1, 6, 6, 7};
  static const int heights[] = {1, 2, 12, 13, 24};
  const PgKind *kind = g_rand_boolean(random) ? &pg_mines_kind : &pg_puyo_kind;
  int width = widths[g_rand_int(random) % G_N_ELEMENTS(widths)];
  int height = heights[g_rand_int(random) % G_N_ELEMENTS(heights)];
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, kind->depth);

  for (int pieces = g_rand_int_range(random, 0, 4); pieces > 0; pieces--) {
    int x = g_rand_int_range(random, 0, width);
    int y = g_rand_int_range(random, 0, height);
    pg_grid_set(grid, x, y, g_rand_int(random) % strlen(kind->symbols));
  }
  if (kind == &pg_mines_kind)
    return pg_puzzle_new(kind, grid, NULL);
  return pg_puyo_new(grid, height > 1 && g_rand_boolean(random) ? PG_PUYO_TSU : PG_PUYO_CLASSIC);
}

static void
test_no_losses_means_equal(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int lossless = 0;

  for (int round = 0; round < 3000; round++) {
    g_autoptr(PgCollection) collection = pg_collection_new();
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);

    for (int i = 0; i <= round % 3; i++)
      g_ptr_array_add(collection->puzzles, random_puzzle(random));

    g_autofree char *text = test_write(&pg_format_text, collection, losses);
    g_autoptr(PgReading) reading = test_try_read(text, strlen(text), NULL, NULL);
    gboolean equal = reading != NULL && test_collections_equal(collection, reading->collection);
    g_assert_cmpint(equal, ==, losses->len == 0);
    lossless += equal;
  }
  g_assert_cmpint(lossless, >, 300);
}

static void
test_no_puzzles_is_a_loss(void)
{
  g_autoptr(PgCollection) collection = pg_collection_new();
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);

  g_free(test_write(&pg_format_text, collection, losses));
  g_assert_cmpuint(losses->len, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text-write/rows-only", test_rows_only);
  g_test_add_func("/text-write/each-loss-is-named", test_each_loss_is_named);
  g_test_add_func("/text-write/no-losses-means-equal", test_no_losses_means_equal);
  g_test_add_func("/text-write/no-puzzles", test_no_puzzles_is_a_loss);
  return g_test_run();
}
