#include "base/bits.h"
#include "kinds/mines/boards.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/repair/repair.h"
#include "kinds/mines/solver.h"
#include "model/shapes.h"
#include "model/transforms.h"

static PgPuzzle *
random_board(PgRandom *random, int width, int height, guint percent, const PgPoint *start)
{
  g_autoptr(PgGrid) grid = random_grid(random, width, height, percent);
  g_autoptr(PgPuzzle) board = pg_puzzle_new(&pg_mines_kind, grid, NULL);

  return pg_mines_with_start(board, start);
}

/* `start` may be NULL for any. */
static gboolean
meets(const PgGrid *grid, const PgPoint *start, const PgRepairOptions *options)
{
  guint clicks = pg_mines_count_clicks(grid);

  return clicks >= options->clicks.min && clicks <= options->clicks.max &&
         (start == NULL || !pg_grid_get(grid, start->x, start->y)) &&
         (options->guesses != PG_GUESSES_REMOVE ||
          pg_mines_check_no_guess(grid, start, PG_SEARCH_UNLIMITED).verdict == PG_LOGIC_CLEARS);
}

/* Repairs the board, and checks all that the result claims. */
static PgRepair *
repair_with(const PgPuzzle *board, const PgRepairOptions *options, const PgSearchLimits *limits)
{
  PgRepair *repair = pg_mines_repair(board, options, limits);
  g_autoptr(PgGrid) grid = pg_grid_fork(board->grid);
  PgPoint given, start;
  gboolean has_start = pg_mines_get_start(repair->puzzle, &start);

  for (guint i = 0; i < repair->moves->len; i++) {
    PgMineMove move = g_array_index(repair->moves, PgMineMove, i);

    g_assert_false(pg_rect_contains(options->locked, move.from));
    g_assert_false(pg_rect_contains(options->locked, move.to));
    g_assert_true(pg_grid_get(grid, move.from.x, move.from.y));
    g_assert_false(pg_grid_get(grid, move.to.x, move.to.y));
    pg_grid_set(grid, move.from.x, move.from.y, PG_CELL_EMPTY);
    pg_grid_set(grid, move.to.x, move.to.y, PG_MINE);
  }
  g_assert_true(pg_grid_equal(grid, repair->puzzle->grid));
  g_assert_cmpuint(repair->clicks, ==, pg_mines_count_clicks(grid));
  if (pg_mines_get_start(board, &given))
    g_assert_true(has_start && pg_point_equal(start, given));
  if (repair->needs_no_guess)
    g_assert_true(has_start && pg_mines_check_no_guess(grid, &start, PG_SEARCH_UNLIMITED).verdict ==
                                   PG_LOGIC_CLEARS);
  if (repair->finished)
    g_assert_cmpint(pg_repair_meets_goal(repair), ==,
                    meets(grid, has_start ? &start : NULL, options));
  return repair;
}

static guint
count_moves(const PgPuzzle *board, const PgRepairOptions *options)
{
  g_autoptr(PgRepair) repair = repair_with(board, options, PG_SEARCH_UNLIMITED);

  return pg_repair_meets_goal(repair) ? repair->moves->len : G_MAXUINT;
}

/* Tries every layout of a board of at most 16 cells. */
static guint
count_fewest_moves(const PgPuzzle *board, const PgPoint *start, const PgRepairOptions *options)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(board->grid);
  int width = grid->width, n_cells = width * grid->height;
  guint drawn = 0, locked = 0, fewest = G_MAXUINT;

  for (int i = 0; i < n_cells; i++) {
    drawn |= (guint)pg_grid_get(grid, i % width, i / width) << i;
    locked |= (guint)pg_rect_contains(options->locked, (PgPoint){i % width, i / width}) << i;
  }
  for (guint mines = 0; mines < 1U << n_cells; mines++) {
    if (pg_bits_count(mines) != pg_bits_count(drawn) || ((mines ^ drawn) & locked) != 0 ||
        pg_bits_count(drawn & ~mines) >= fewest)
      continue;
    for (int i = 0; i < n_cells; i++)
      pg_grid_set(grid, i % width, i / width, mines >> i & 1);
    if (meets(grid, start, options))
      fewest = pg_bits_count(drawn & ~mines);
  }
  return fewest;
}

static void
test_tiny_boards_take_the_fewest_moves(void)
{
  PgRandom random = pg_random_start(1, 0);
  guint n_moves = 0;

  for (guint i = 0; i < (g_test_thorough() ? 3000 : 48); i++) {
    PgPoint cell = {(int)pg_random_below(&random, 4), (int)pg_random_below(&random, 3)};
    const PgPoint *start = i % 2 == 0 ? &cell : NULL;
    g_autoptr(PgPuzzle) board = random_board(&random, 4, 3, 25, start);
    guint clicks = 1 + pg_random_below(&random, 7);
    PgRepairOptions options = {
        .guesses = i % 3 == 0 ? PG_GUESSES_ALLOW : PG_GUESSES_REMOVE,
        .clicks = i % 3 == 1 ? PG_ANY_CLICKS : (PgClickRange){clicks, clicks + 1},
        .locked = {1, 0, i % 5 == 0, 2},
        .seed = i,
    };
    guint fewest = count_fewest_moves(board, start, &options);

    g_assert_cmpuint(count_moves(board, &options), ==, fewest);
    n_moves += fewest != G_MAXUINT ? fewest : 0;
  }
  g_assert_cmpuint(n_moves, >, 20);
}

static void
test_beginner_boards_take_few_moves(void)
{
  PgRandom random = pg_random_start(2, 0);

  for (int i = 0; i < 20; i++) {
    g_autoptr(PgPuzzle) board = random_board(&random, 9, 9, 20, NULL);
    PgRepairOptions options = {PG_GUESSES_REMOVE, PG_ANY_CLICKS};
    guint n_moves = count_moves(board, &options);

    g_assert_cmpuint(n_moves, <=, 2);
    g_assert_cmpint(n_moves == 0, ==, meets(board->grid, NULL, &options));
  }
}

static void
test_threads_do_not_change_the_result(void)
{
  PgRandom random = pg_random_start(3, 0);
  g_autoptr(PgPuzzle) board = random_board(&random, 30, 16, 21, &(PgPoint){15, 8});
  PgRepairOptions options = {PG_GUESSES_REMOVE, {150, 160}, {0, 0, 6, 6}, .seed = 7};
  g_autoptr(PgRepair) one = repair_with(board, &options, PG_SEARCH_UNLIMITED);
  g_autoptr(PgRepair) three = repair_with(board, &options, &(PgSearchLimits){.threads = 3});

  g_assert_true(pg_repair_meets_goal(one));
  g_assert_cmpuint(one->moves->len, <=, 9);
  g_assert_true(pg_puzzle_equal(one->puzzle, three->puzzle));
}

/* The board is split by a wall two mines thick, and its start is a mine. */
static void
test_a_large_board(void)
{
  PgRandom random = pg_random_start(4, 0);
  g_autoptr(PgGrid) grid = random_grid(&random, 400, 400, 16);
  g_autoptr(PgPuzzle) drawn = NULL;
  g_autoptr(PgPuzzle) board = NULL;
  PgRepairOptions options = {PG_GUESSES_REMOVE, .locked = {300, 300, 4, 4}};

  pg_fill_rect(grid, (PgRect){200, 0, 2, 400}, PG_MINE);
  pg_grid_set(grid, 50, 50, PG_MINE);
  drawn = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  board = pg_mines_with_start(drawn, &(PgPoint){50, 50});
  options.clicks.min = options.clicks.max = pg_mines_count_clicks(grid) - 200;
  g_assert_cmpuint(count_moves(board, &options), <, 100);
}

static void
test_a_board_stays_free_of_guesses(void)
{
  PgRandom random = pg_random_start(5, 0);
  guint n_kept = 0;

  for (int i = 0; i < 12; i++) {
    g_autoptr(PgPuzzle) board = random_board(&random, 8, 8, 18, NULL);
    guint clicks = pg_mines_count_clicks(board->grid) + 3;
    PgRepairOptions options = {PG_GUESSES_ADD_NONE, {clicks, clicks + 2}};
    gboolean was_free =
        meets(board->grid, NULL, &(PgRepairOptions){PG_GUESSES_REMOVE, PG_ANY_CLICKS});
    g_autoptr(PgRepair) repair = repair_with(board, &options, PG_SEARCH_UNLIMITED);

    g_assert_true(pg_repair_meets_goal(repair));
    g_assert_cmpint(repair->needs_no_guess, ==, was_free);
    n_kept += was_free;
  }
  g_assert_cmpuint(n_kept, >, 3);
}

static void
test_a_cancelled_repair_is_still_a_board(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgRandom random = pg_random_start(6, 0);

  g_cancellable_cancel(cancellable);
  for (int side = 9; side < 100; side *= 10) {
    g_autoptr(PgPuzzle) board = random_board(&random, side, side, 90, &(PgPoint){4, 4});
    PgRepairOptions options = {PG_GUESSES_REMOVE, PG_ANY_CLICKS};
    g_autoptr(PgRepair) repair =
        repair_with(board, &options, &(PgSearchLimits){1, .cancellable = cancellable});

    g_assert_false(repair->finished);
    g_assert_false(pg_repair_meets_goal(repair));
    g_assert_false(pg_grid_get(repair->puzzle->grid, 4, 4));
    g_assert_cmpuint(pg_cells_count(repair->puzzle->grid), ==, pg_cells_count(board->grid));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/repair/tiny", test_tiny_boards_take_the_fewest_moves);
  g_test_add_func("/repair/beginner", test_beginner_boards_take_few_moves);
  g_test_add_func("/repair/threads", test_threads_do_not_change_the_result);
  g_test_add_func("/repair/large", test_a_large_board);
  g_test_add_func("/repair/stays-free", test_a_board_stays_free_of_guesses);
  g_test_add_func("/repair/cancelled", test_a_cancelled_repair_is_still_a_board);
  return g_test_run();
}
