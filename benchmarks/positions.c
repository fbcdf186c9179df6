/* The chances of positions from expert games, beside JSMinesweeper's probability engine. */
#include "command.h"
#include "inputs.h"
#include "kinds/mines/generator.h"
#include "kinds/mines/logic/deductions.h"
#include "kinds/position/chances.h"

#include <math.h>

enum {
  GAMES = 100,
  MOMENTS_IN_GAME = 10,
  PASSES = 5,
};

/* Logic plays each game to its end, and the moments are spread evenly over it. */
static GPtrArray *
take_positions(gboolean with_flags)
{
  static const PgMinesGeneratorOptions options = {BENCH_EXPERT_WIDTH, BENCH_EXPERT_HEIGHT,
                                                  BENCH_EXPERT_MINES, .max_clicks = G_MAXUINT,
                                                  .no_guess = TRUE};
  g_autoptr(GPtrArray) boards =
      pg_generate(&pg_mines_generator, &options, GAMES, BENCH_SEED, PG_SEARCH_UNLIMITED, NULL);
  GPtrArray *positions = pg_puzzle_array_new();

  for (guint i = 0; i < boards->len; i++) {
    const PgPuzzle *board = boards->pdata[i];
    PgPoint start = {0};

    pg_mines_get_start(board, &start);

    g_autoptr(PgTimeline) game = pg_mines_deductions_new(
        board, pg_mines_prove(board->grid, start, PG_SEARCH_UNLIMITED), NULL);

    for (guint moment = 0; moment < MOMENTS_IN_GAME; moment++) {
      g_autoptr(PgScene) scene =
          pg_timeline_scene(game, 2 + (game->length - 2) * moment / MOMENTS_IN_GAME, 1);
      g_autoptr(PgPuzzle) position = pg_position_take_scene(scene);
      g_autoptr(PgGrid) grid = pg_grid_fork(position->grid);

      for (int place = 0; !with_flags && place < grid->width * grid->height; place++) {
        if (pg_grid_get(grid, place % grid->width, place / grid->width) == PG_POSITION_FLAG)
          pg_grid_set(grid, place % grid->width, place / grid->width, PG_POSITION_COVERED);
      }
      g_ptr_array_add(positions, pg_puzzle_with_grid(position, grid));
    }
  }
  return positions;
}

/* The sum of the squares of the chances depends on every one of them. */
static double
sum_squares(const PgChances *chances)
{
  guint n_cells = chances->clues.n_cells;
  double sum = (chances->clues.n_unknown - n_cells) * pow(chances->by_index[n_cells], 2);

  for (guint index = 0; index < n_cells; index++)
    sum += chances->by_index[index] * chances->by_index[index];
  return sum;
}

static BenchLap
run_popgrid(gconstpointer data)
{
  const GPtrArray *positions = data;
  PgDeadline never = pg_deadline_start(PG_SEARCH_UNLIMITED);
  double start = bench_cpu_seconds(), sum = 0;

  for (guint i = 0; i < PASSES * positions->len; i++) {
    const PgPuzzle *position = positions->pdata[i % positions->len];
    g_autoptr(PgChances) chances = pg_chances_new(position->grid, BENCH_EXPERT_MINES, &never);

    sum += sum_squares(chances);
  }
  return (BenchLap){(bench_cpu_seconds() - start) / PASSES / positions->len,
                    llround(100 * sum / PASSES)};
}

static BenchLap
run_peer(gconstpointer command)
{
  g_autoptr(GArray) numbers = bench_command_read_numbers(command, 2);

  return (BenchLap){g_array_index(numbers, double, 0) * 1e-6,
                    llround(100 * g_array_index(numbers, double, 1))};
}

static void
race(const char *name, gboolean with_flags)
{
  g_autoptr(GPtrArray) positions = take_positions(with_flags);
  g_autoptr(GBytes) rows = bench_write_rows(positions, "\n");
  g_auto(BenchCommand) peer = bench_command_from_variable("POPGRID_PEER_JSMINESWEEPER", rows);
  BenchSide sides[] = {{run_popgrid, positions}, bench_command_side(&peer, run_peer)};

  bench_race(name, sides, G_N_ELEMENTS(sides), 3);
  bench_print_ratio(name, sides[0].seconds, "JSMinesweeper", sides[1].seconds, 10);
}

void
bench_positions(void)
{
  race("Chances, expert positions with flags", TRUE);
  race("Chances, expert positions without flags", FALSE);
}
