/* The chord solvers against plain twins that follow the definitions word for word. */
#include "boards.h"
#include "chord-paths.h"
#include "kinds/mines/around.h"

/* A board of up to 8 x 8, where a set of cells is a word. */
typedef struct {
  int width, height;
  guint64 all, mines, zeros, numbers, islands;
} Board;

static guint64
bit_at(int x, int y)
{
  return (guint64)1 << (y * 8 + x);
}

/* The cells and their neighbours. */
static guint64
grow(const Board *board, guint64 cells)
{
  cells |= (cells << 1 & 0xfefefefefefefefeU) | (cells >> 1 & 0x7f7f7f7f7f7f7f7fU);
  return (cells | cells << 8 | cells >> 8) & board->all;
}

static Board
read_board(const PgGrid *grid)
{
  Board board = {grid->width, grid->height};

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++) {
      board.all |= bit_at(x, y);
      board.mines |= pg_grid_get(grid, x, y) ? bit_at(x, y) : 0;
    }
  board.zeros = board.all & ~grow(&board, board.mines);
  board.numbers = board.all & ~board.zeros & ~board.mines;
  board.islands = board.numbers & ~grow(&board, board.zeros);
  return board;
}

/* The cells of `within` that are connected to those of `seeds`. */
static guint64
flood(const Board *board, guint64 seeds, guint64 within)
{
  guint64 reached = seeds & within;

  for (guint64 before = 0; before != reached; reached = grow(board, reached) & within)
    before = reached;
  return reached;
}

/* The connected groups of `within` that hold any of `seeds`. */
static int
count_groups(const Board *board, guint64 seeds, guint64 within)
{
  int count = 0;

  for (seeds &= within; seeds != 0; count++)
    seeds &= ~flood(board, seeds & -seeds, within);
  return count;
}

static guint64
uncover(const Board *board, guint64 cells)
{
  return (cells & ~board->mines) | grow(board, flood(board, cells, board->zeros));
}

static int
premium(const Board *board, guint64 cell, guint64 done)
{
  guint64 around = grow(board, cell) & ~cell & ~done;

  return count_groups(board, around, board->zeros) + (int)pg_bits_count(around & board->islands) -
         (int)pg_bits_count(around & board->mines) - 1 - !!(cell & ~done & ~board->islands);
}

static guint64
nth_cell(const Board *board, guint order, int n)
{
  int x = order & 4 ? n / board->height : n % board->width;
  int y = order & 4 ? n % board->height : n / board->width;

  return bit_at(order & 1 ? board->width - 1 - x : x, order & 2 ? board->height - 1 - y : y);
}

static guint
plain_zini(const Board *board, guint order)
{
  guint64 done = 0; /* Open, or flagged. */
  guint clicks = 0;

  while ((done | board->mines) != board->all) {
    guint64 best = 0, first = 0;
    int highest = -1;

    for (int n = 0; n < board->width * board->height; n++) {
      guint64 cell = nth_cell(board, order, n);

      if (first == 0)
        first = cell & ~done & (board->zeros | board->islands);
      if (cell & board->numbers && premium(board, cell, done) > highest) {
        highest = premium(board, cell, done);
        best = cell;
      }
    }

    guint64 block = grow(board, best);

    clicks += 1 + pg_bits_count((best | (block & board->mines)) & ~done);
    done |= block | uncover(board, best != 0 ? block : first);
  }
  return clicks;
}

/* Tries every set of chords. */
static guint
plain_fewest(const Board *board)
{
  guint fewest = G_MAXUINT;
  guint64 chords = 0;

  do {
    guint64 touched = grow(board, chords);
    guint clicks = pg_bits_count(chords | (touched & board->mines) | (board->islands & ~touched));

    if (clicks < fewest)
      fewest = MIN(fewest, clicks + count_groups(board, board->all, chords | board->zeros));
    chords = (chords - board->numbers) & board->numbers;
  } while (chords != 0);
  return fewest;
}

/* Tries every sequence of clicks, shortest first, which assumes nothing about what matters. */
static guint
fewest_by_playing(const Board *board)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GArray) queue = g_array_new(FALSE, TRUE, sizeof(guint64));

  g_array_set_size(queue, 1);
  for (guint clicks = 0, next = 0;; clicks++)
    for (guint end = queue->len; next < end; next++) {
      guint64 done = g_array_index(queue, guint64, next);

      if ((done | board->mines) == board->all)
        return clicks;
      for (guint64 rest = board->all; rest != 0; rest &= rest - 1) {
        guint64 cell = rest & -rest;
        guint64 block = grow(board, cell);
        gboolean chords = cell & done & board->numbers && !(block & board->mines & ~done);
        guint64 after = done | cell | uncover(board, chords ? block : cell);

        if (g_hash_table_add(seen, g_memdup2(&after, sizeof after)))
          g_array_append_val(queue, after);
      }
    }
}

static PgGrid *
random_board(PgRandom *random, int least_side, int most_side)
{
  int width = least_side + pg_random_below(random, most_side - least_side + 1);
  int height = least_side + pg_random_below(random, most_side - least_side + 1);

  return random_grid(random, width, height, 3 + pg_random_below(random, 33));
}

static void
test_zini(void)
{
  PgRandom random = {1};

  for (int i = 0; i < 400; i++) {
    g_autoptr(PgGrid) grid = random_board(&random, i % 2 ? 1 : 7, 8);
    g_autoptr(PgChordPath) path = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);
    Board board = read_board(grid);
    guint lowest = G_MAXUINT;

    for (guint order = 0; order < 8; order++) {
      guint clicks = plain_zini(&board, order);

      lowest = MIN(lowest, clicks);
    }
    g_assert_cmpuint(path->clicks->len, ==, lowest);
    chord_assert_clears(grid, path);
  }
}

static void
assert_fewest(const PgGrid *grid, guint expected)
{
  g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(grid, NULL, PG_SEARCH_UNLIMITED);

  g_assert_cmpint(path->status, ==, PG_PATH_PROVED);
  g_assert_cmpuint(path->clicks->len, ==, expected);
  chord_assert_clears(grid, path);
}

static void
test_every_set(void)
{
  PgRandom random = {2};

  for (int tried = 0; tried < 500;) {
    g_autoptr(PgGrid) grid = random_board(&random, tried % 4 ? 4 : 1, 8);
    Board board = read_board(grid);

    if (pg_bits_count(board.numbers) <= 18) {
      assert_fewest(grid, plain_fewest(&board));
      tried++;
    }
  }
}

static void
test_every_game(void)
{
  PgRandom random = {3};

  for (int i = 0; i < 60; i++) {
    g_autoptr(PgGrid) grid = random_board(&random, 3, 4);
    Board board = read_board(grid);

    assert_fewest(grid, fewest_by_playing(&board));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/chords/zini", test_zini);
  g_test_add_func("/mines/chords/every-set", test_every_set);
  g_test_add_func("/mines/chords/every-game", test_every_game);
  return g_test_run();
}
