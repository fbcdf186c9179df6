/* A judge's mines boards are square, so a row always goes together with a column. */
#include "judge/mines/mines.h"

#include "judge/shrink/moves.h"
#include "kinds/mines/mines.h"

enum {
  N_CORNERS = 4,
  MAX_SIDE_FOR_ALL_CROSSES = 12,
  MAX_SMALL_SIDE = 3,
};

/* Takes over `grid`, which may be NULL. */
static PgPuzzle *
make_board(PgGrid *grid)
{
  g_autoptr(PgGrid) owned = grid;

  return owned != NULL ? pg_puzzle_new(&pg_mines_kind, owned, NULL) : NULL;
}

static guint
count_crops(const PgPuzzle *board)
{
  return N_CORNERS * (g_bit_storage(board->grid->width) - 1);
}

/* Keeps a corner, cutting half of the side, then a quarter and so on. */
static PgPuzzle *
crop(const PgPuzzle *board, guint index)
{
  guint side = board->grid->width;
  guint cut = side >> (1 + index / N_CORNERS);

  return make_board(pg_cut_lines(board->grid, (PgChunk){index & 1 ? 0 : side - cut, cut},
                                 (PgChunk){index & 2 ? 0 : side - cut, cut}));
}

static guint
count_crosses(const PgPuzzle *board)
{
  guint side = board->grid->width;

  return side <= MAX_SIDE_FOR_ALL_CROSSES ? side * side : side;
}

/* A cross is one row and one column. The crosses that meet on the diagonal come first. */
static PgPuzzle *
cut_cross(const PgPuzzle *board, guint index)
{
  guint side = board->grid->width;

  return make_board(pg_cut_lines(board->grid, (PgChunk){index % side, 1},
                                 (PgChunk){(index + index / side) % side, 1}));
}

static PgPuzzle *
clear_mines(const PgPuzzle *board, guint index)
{
  return make_board(
      pg_clear_pieces(board->grid, pg_chunks_get(pg_cells_count(board->grid), index)));
}

/* Moves, adds or removes a few mines. Half of the time the board also gets one size smaller. */
static PgPuzzle *
vary(const PgPuzzle *board, GRand *random)
{
  g_autoptr(PgPuzzle) smaller = cut_cross(board, g_rand_int(random) % count_crosses(board));
  PgGrid *grid = pg_grid_fork((smaller != NULL && g_rand_boolean(random) ? smaller : board)->grid);
  guint mines = pg_cells_count(grid);

  if (mines > 0) {
    g_autoptr(PgGrid) before = grid;

    grid = pg_clear_pieces(before, (PgChunk){g_rand_int(random) % mines, 1});
  }
  for (int flips = g_rand_int_range(random, 1, 4); flips > 0; flips--) {
    int x = g_rand_int_range(random, 0, grid->width);
    int y = g_rand_int_range(random, 0, grid->height);

    pg_grid_set(grid, x, y, !pg_grid_get(grid, x, y));
  }
  return make_board(grid);
}

/* Adds every board of up to MAX_SMALL_SIDE rows. */
static void
add_small_boards(const PgJudge *judge, GPtrArray *boards)
{
  for (int side = 1; side <= MAX_SMALL_SIDE; side++) {
    for (int mines = 0; mines <= side * side; mines++) {
      for (guint bits = 0; bits < 1U << (side * side); bits++) {
        if (__builtin_popcount(bits) != mines)
          continue;

        PgGrid *grid = pg_grid_new(side, side, judge->kind->depth);

        for (int i = 0; i < side * side; i++)
          pg_grid_set(grid, i % side, i / side, (bits >> i) & 1);
        g_ptr_array_add(boards, make_board(grid));
      }
    }
  }
}

const PgShrinkRules pg_mines_shrink_rules = {
    .removals =
        (const PgMoves[]){
            {count_crops, crop},
            {pg_count_piece_chunks, clear_mines},
            {count_crosses, cut_cross},
            {0},
        },
    .area_first = TRUE,
    .vary = vary,
    .add_small_boards = add_small_boards,
};
