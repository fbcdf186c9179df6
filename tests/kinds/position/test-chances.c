/* The chances of positions: against every layout, the optional cases, and sums on large boards. */
#include "kinds/position/chances.h"
#include "plain.h"
#include "support/json-cases.h"

static void
test_small_positions_equal_brute_force(void)
{
  guint n_impossible = 0;

  for (guint seed = 0; seed < 3000; seed++) {
    PgRandom random = pg_random_start(20, seed);
    g_autoptr(PgPuzzle) puzzle = random_position(&random);
    g_autoptr(PgChances) chances = pg_chances_of(puzzle, NULL);
    PlainCount plain = plain_count(puzzle, ALL_FACTS);
    int width = puzzle->grid->width;
    guint n_safe = 0, n_mined = 0;

    g_assert_cmpint(chances->verdict, ==, plain.n_layouts > 0 ? PG_LAYOUTS_FIT : PG_LAYOUTS_NONE);
    n_impossible += plain.n_layouts == 0;
    for (int place = 0; plain.n_layouts > 0 && place < width * puzzle->grid->height; place++) {
      PgPoint cell = {place % width, place / width};

      if (pg_grid_get(puzzle->grid, cell.x, cell.y) != PG_POSITION_COVERED)
        continue;

      double chance = pg_chances_get(chances, cell);

      g_assert_cmpint(chance == 0, ==, plain.safe >> place & 1);
      g_assert_cmpint(chance == 1, ==, plain.mined >> place & 1);
      if (chances->clues.has_total)
        g_assert_cmpfloat_with_epsilon(chance * plain.n_layouts, plain.with_mine[place], 1e-9);
      n_safe += chance == 0;
      n_mined += chance == 1;
    }
    g_assert_cmpuint(chances->n_safe, ==, n_safe);
    g_assert_cmpuint(chances->n_mined, ==, n_mined);
  }
  g_assert_cmpuint(n_impossible, >, 100);
}

static void
check_case(JsonObject *expected)
{
  g_autofree char *rows = test_case_rows(expected, "rows");
  g_autoptr(PgPuzzle) puzzle = position(rows, (int)json_object_get_int_member(expected, "mines"));
  g_autoptr(PgChances) chances = pg_chances_of(puzzle, NULL);
  JsonArray *table = json_object_get_array_member(expected, "probabilities");

  g_assert_cmpint(chances->verdict, ==, PG_LAYOUTS_FIT);
  for (PgPoint cell = {0}; cell.y < puzzle->grid->height; cell.y++) {
    for (cell.x = 0; cell.x < puzzle->grid->width; cell.x++) {
      if (pg_grid_get(puzzle->grid, cell.x, cell.y) == PG_POSITION_COVERED)
        g_assert_cmpfloat_with_epsilon(
            pg_chances_get(chances, cell),
            json_array_get_double_element(json_array_get_array_element(table, cell.y), cell.x),
            0.51e-6);
    }
  }
}

static void
test_cases(void)
{
  test_each_case("mines/positions.json", check_case);
}

/* Each block has two 1s that share one cell, so it holds either one mine or two. */
static PgPuzzle *
make_blocks(int side, int total)
{
  g_autoptr(PgGrid) grid = pg_grid_new(side, side, PG_GRID_BYTES);

  for (int y = 0; y + 5 <= side; y += 5) {
    for (int x = 0; x + 5 <= side; x += 5) {
      pg_grid_set(grid, x + 1, y + 1, 1);
      pg_grid_set(grid, x + 3, y + 3, 1);
    }
  }
  return pg_position_new(grid, total);
}

/* The counts here are far past the range of a double. */
static void
test_large_chances_add_up_to_the_total(void)
{
  static const int totals[] = {401, 450, 2000, 3999};

  for (gsize i = 0; i < G_N_ELEMENTS(totals); i++) {
    g_autoptr(PgPuzzle) puzzle = make_blocks(100, totals[i]);
    g_autoptr(PgChances) chances = pg_chances_of(puzzle, NULL);
    double sum = 0;

    for (int place = 0; place < 100 * 100; place++) {
      if (pg_grid_get(puzzle->grid, place % 100, place / 100) == PG_POSITION_COVERED)
        sum += pg_chances_get(chances, (PgPoint){place % 100, place / 100});
    }
    g_assert_cmpfloat_with_epsilon(sum, totals[i], 1e-6);
    g_assert_cmpuint(chances->n_safe + chances->n_mined, ==, 0);
  }
}

static void
test_an_extreme_total_settles_everything(void)
{
  g_autoptr(PgPuzzle) fewest = make_blocks(100, 400);
  g_autoptr(PgPuzzle) too_few = make_blocks(100, 399);
  g_autoptr(PgChances) settled = pg_chances_of(fewest, NULL);
  g_autoptr(PgChances) impossible = pg_chances_of(too_few, NULL);

  g_assert_cmpuint(settled->n_mined, ==, 400);
  g_assert_cmpuint(settled->n_safe, ==, 10000 - 3 * 400);
  g_assert_cmpint(impossible->verdict, ==, PG_LAYOUTS_NONE);
}

static void
test_a_wide_lattice_gives_up(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(81, 81, PG_GRID_BYTES);

  for (int place = 0; place < 40 * 40; place++)
    pg_grid_set(grid, place % 40 * 2 + 1, place / 40 * 2 + 1, 3);

  g_autoptr(PgPuzzle) puzzle = pg_position_new(grid, PG_NO_TOTAL);
  g_autoptr(PgAnswer) answer = pg_position_kind.solve(puzzle, NULL);

  g_assert_cmpint(answer->status, ==, PG_ANSWER_GAVE_UP);
  g_assert_cmpstr(answer->headline, ==, "Too hard");
}

static void
test_cancelling(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(PgPuzzle) puzzle = position("1H/HH", 1);

  g_cancellable_cancel(cancellable);
  g_assert_null(pg_position_kind.solve(puzzle, cancellable));
  g_assert_null(pg_position_kind.explain(puzzle, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chances/brute-force", test_small_positions_equal_brute_force);
  g_test_add_func("/chances/cases", test_cases);
  g_test_add_func("/chances/large", test_large_chances_add_up_to_the_total);
  g_test_add_func("/chances/extreme-total", test_an_extreme_total_settles_everything);
  g_test_add_func("/chances/gives-up", test_a_wide_lattice_gives_up);
  g_test_add_func("/chances/cancelling", test_cancelling);
  return g_test_run();
}
