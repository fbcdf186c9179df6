#include "base/error.h"
#include "kinds/mines/generator.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/solver.h"

static void
assert_meets(const PgPuzzle *puzzle, const PgMinesGeneratorOptions *options)
{
  PgMinesFigures figures;
  PgPoint start;

  g_assert_cmpint(puzzle->grid->width, ==, options->width);
  g_assert_cmpint(puzzle->grid->height, ==, options->height);
  pg_mines_solve(puzzle->grid, &figures, NULL);
  g_assert_cmpuint(figures.mines, ==, options->mines);
  g_assert_cmpuint(figures.clicks, >=, options->min_clicks);
  g_assert_cmpuint(figures.clicks, <=, options->max_clicks);
  g_assert_cmpint(pg_mines_get_start(puzzle, &start), ==, options->no_guess);
  if (options->no_guess) {
    g_assert_false(pg_grid_get(puzzle->grid, start.x, start.y));
    g_assert_cmpint(pg_mines_check_no_guess(puzzle->grid, &start, PG_SEARCH_UNLIMITED).verdict, ==,
                    PG_LOGIC_CLEARS);
  }
}

static void
test_options(void)
{
  static const PgMinesGeneratorOptions all_options[] = {
      {9, 9, 10, 0, G_MAXUINT},
      {9, 9, 80, 0, G_MAXUINT},
      {30, 16, 99, 80, 80},
      {30, 16, 99, 280, 280},
      {30, 16, 99, 1, 5},
      {30, 16, 99, 0, G_MAXUINT, TRUE},
      {30, 16, 99, 80, 80, TRUE},
      {30, 16, 99, 280, 290, TRUE},
      {30, 16, 170, 0, G_MAXUINT, TRUE},
      {9, 9, 70, 0, G_MAXUINT, TRUE},
      {12, 12, 115, 0, G_MAXUINT, TRUE},
      {1, 40, 5, 0, G_MAXUINT, TRUE},
      {70, 70, 1000, 900, 900},
      {70, 70, 1000, 2200, 2200, TRUE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(all_options); i++) {
    g_autoptr(GPtrArray) alone =
        pg_generate(&pg_mines_generator, &all_options[i], 3, i, PG_SEARCH_UNLIMITED, NULL);
    g_autoptr(GPtrArray) shared = pg_generate(&pg_mines_generator, &all_options[i], 3, i,
                                              &(PgSearchLimits){.threads = 3}, NULL);

    g_assert_cmpuint(alone->len, ==, 3);
    for (guint k = 0; k < alone->len; k++) {
      assert_meets(alone->pdata[k], &all_options[i]);
      g_assert_true(pg_puzzle_equal(alone->pdata[k], shared->pdata[k]));
    }
  }
}

static void
test_refusals(void)
{
  static const PgMinesGeneratorOptions all_options[] = {
      {0, 9, 0, 0, G_MAXUINT},  {4097, 9, 0, 0, G_MAXUINT},     {9, 9, 82, 0, G_MAXUINT},
      {9, 9, -1, 0, G_MAXUINT}, {9, 9, 81, 0, G_MAXUINT, TRUE}, {9, 9, 10, 5, 4},
      {9, 9, 10, 0, 0},         {9, 9, 10, 72, G_MAXUINT},      {9, 9, 0, 2, 2},
      {30, 30, 2, 17, 20},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(all_options); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(
        pg_generate(&pg_mines_generator, &all_options[i], 1, 0, PG_SEARCH_UNLIMITED, &error));
    g_assert_nonnull(error);
    g_assert_cmpint(error->code, !=, PG_ERROR_GAVE_UP);
  }
}

static void
test_refuses_nothing_that_exists(void)
{
  for (int height = 1; height <= 4; height++) {
    int width = 14 / height;

    for (guint layout = 0; layout < 1U << (width * height); layout++) {
      g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BITS);
      PgMinesFigures figures;

      for (int i = 0; i < width * height; i++)
        pg_grid_set(grid, i % width, i / width, layout >> i & 1);
      pg_mines_solve(grid, &figures, NULL);

      PgMinesGeneratorOptions options = {width, height, (int)figures.mines, figures.clicks,
                                         figures.clicks};

      g_assert_true(pg_mines_generator.check(&options, NULL));
    }
  }
}

/* One mine on four cells always leaves a guess. */
static void
test_gives_up(void)
{
  PgMinesGeneratorOptions options = {2, 2, 1, 0, G_MAXUINT, TRUE};
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_generate(&pg_mines_generator, &options, 1, 0,
                            &(PgSearchLimits){.threads = 2, .seconds = 0.05}, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_GAVE_UP);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generator/wishes", test_options);
  g_test_add_func("/generator/refusals", test_refusals);
  g_test_add_func("/generator/refuses-nothing-that-exists", test_refuses_nothing_that_exists);
  g_test_add_func("/generator/gives-up", test_gives_up);
  return g_test_run();
}
