#include "fields.h"

#include "kinds/puyo/plain.h"

#include <string.h>

PgPuzzle *
field_new(const char *rows, PgPuyoRules rules)
{
  g_autoptr(PgPuzzle) cells = pg_kind_parse_literal(&pg_puyo_kind, rows, NULL);

  return pg_puyo_new(cells->grid, rules);
}

PgGrid *
field_random_grid(GRand *rand, int width, int height, const char *palette)
{
  PgGrid *grid = pg_grid_new(width, height, PG_GRID_BYTES);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      char symbol = palette[g_rand_int_range(rand, 0, (int)strlen(palette))];
      pg_grid_set(grid, x, y, strchr(pg_puyo_kind.symbols, symbol) - pg_puyo_kind.symbols);
    }
  }
  return grid;
}

/* Stacks puyos on a column whose top is at row `*top`. */
static void
stack(PgGrid *grid, int x, int *top, PgCell cell, int count)
{
  for (int i = 0; i < count; i++)
    pg_grid_set(grid, x, --*top, cell);
}

/* Two columns. The right one is a nest of split groups around a red core that lacks one puyo. The
 * left one drops that puyo into place when its garbage goes, which the last link of the tower
 * before it sees to. */
static void
build_tower(PgGrid *grid, int x, int pop, int n_layers)
{
  int top = grid->height;

  for (int layer = n_layers; layer > 0; layer--)
    stack(grid, x + 1, &top, PG_PUYO_GREEN + layer % 2, pop / 2);
  stack(grid, x + 1, &top, PG_PUYO_RED, pop - 1);

  int trigger_top = grid->height;
  stack(grid, x, &trigger_top, PG_PUYO_GARBAGE, x > 0);
  stack(grid, x, &trigger_top, PG_PUYO_IRON, grid->height - top - 1);
  stack(grid, x, &trigger_top, PG_PUYO_RED, 1);

  for (int layer = 1; layer <= n_layers; layer++)
    stack(grid, x + 1, &top, PG_PUYO_GREEN + layer % 2, pop - pop / 2);
}

PgPuzzle *
field_long_chain(int pop, guint *n_links)
{
  g_autoptr(PgGrid) grid = pg_grid_new(PG_PUYO_MAX_SIDE, PG_PUYO_MAX_SIDE, PG_GRID_BYTES);
  int n_layers = grid->height / pop - 1;

  for (int x = 0; x < grid->width; x += 2)
    build_tower(grid, x, pop, n_layers);
  *n_links = grid->width / 2 * (n_layers + 1);
  return pg_puyo_new(grid, (PgPuyoRules){.pop = pop});
}

PgPuyoOutcome
field_solve(const PgPuzzle *puzzle, PgGrid **final)
{
  PgPuyoOutcome fast;
  PgPuyoOutcome plain;
  g_autoptr(PgGrid) fast_final = NULL;
  g_autoptr(PgGrid) plain_final = NULL;

  g_assert_true(pg_puyo_solve(puzzle, &fast, &fast_final, NULL));
  g_assert_true(pg_puyo_solve_plain(puzzle, &plain, &plain_final, NULL));
  g_assert_cmpuint(fast.chains, ==, plain.chains);
  g_assert_cmpint(fast.score, ==, plain.score);
  g_assert_cmpint(fast.garbage, ==, plain.garbage);
  g_assert_cmpint(fast.all_clear, ==, plain.all_clear);
  g_assert_true(pg_grid_equal(fast_final, plain_final));

  if (final != NULL)
    *final = g_steal_pointer(&fast_final);
  return fast;
}
