#include "inputs.h"

#include "base/random.h"
#include "harness.h"
#include "kinds/mines/generator.h"
#include "kinds/puyo/generator.h"

enum {
  COLORS = 4
};

GPtrArray *
bench_make_boards(guint count, int side, guint percent)
{
  GPtrArray *boards = pg_puzzle_array_new();
  PgRandom random = pg_random_start(BENCH_SEED, percent);

  while (boards->len < count) {
    g_autoptr(PgGrid) grid = pg_grid_new(side, side, PG_GRID_BITS);

    for (int cell = 0; cell < side * side; cell++) {
      if (pg_random_below(&random, 100) < percent)
        pg_grid_set(grid, cell % side, cell / side, PG_MINE);
    }
    g_ptr_array_add(boards, pg_puzzle_new(&pg_mines_kind, grid, NULL));
  }
  return boards;
}

GPtrArray *
bench_make_expert_boards(guint count)
{
  PgMinesGeneratorOptions options = {BENCH_EXPERT_WIDTH, BENCH_EXPERT_HEIGHT, BENCH_EXPERT_MINES,
                                     .max_clicks = G_MAXUINT};
  g_autoptr(GError) error = NULL;
  GPtrArray *boards =
      pg_generate(&pg_mines_generator, &options, count, BENCH_SEED, PG_SEARCH_UNLIMITED, &error);

  bench_check(error);
  return boards;
}

GPtrArray *
bench_make_fields(guint count, int lowest)
{
  const int height = PG_PUYO_CLASSIC_HEIGHT;
  GPtrArray *fields = pg_puzzle_array_new();
  PgRandom random = pg_random_start(BENCH_SEED, lowest);

  while (fields->len < count) {
    g_autoptr(PgGrid) grid = pg_grid_new(PG_PUYO_WIDTH, height, PG_GRID_BYTES);

    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      for (int y = (int)pg_random_below(&random, height - lowest + 1); y < height; y++)
        pg_grid_set(grid, x, y, PG_PUYO_RED + pg_random_below(&random, COLORS));
    }
    g_ptr_array_add(fields, pg_puyo_new(grid, PG_PUYO_CLASSIC));
  }
  return fields;
}

GPtrArray *
bench_make_chains(guint count, int chains, int pairs)
{
  PgPuyoGeneratorOptions options = {
      .chains = chains, .tsu = TRUE, .colors = COLORS, .pairs = pairs};
  PgSearchLimits limits = pg_search_limits_default(NULL, NULL);
  g_autoptr(GError) error = NULL;
  GPtrArray *puzzles =
      pg_generate(&pg_puyo_generator, &options, count, BENCH_SEED, &limits, &error);

  bench_check(error);
  return puzzles;
}

GBytes *
bench_write(GPtrArray *puzzles, const PgFormat *format)
{
  g_autoptr(GError) error = NULL;
  GBytes *bytes = pg_write_bytes(format, &(PgCollection){puzzles}, NULL, NULL, &error);

  bench_check(error);
  return bytes;
}

GBytes *
bench_write_rows(GPtrArray *puzzles, const char *row_end)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];

    for (int y = 0; y < puzzle->grid->height; y++) {
      pg_kind_append_row(puzzle->kind, puzzle->grid, y, text);
      g_string_append(text, row_end);
    }
    g_string_append_c(text, '\n');
  }
  return g_string_free_to_bytes(text);
}
