/* Click each closed zero and flood from it, then click each safe cell that is still closed. */
#include "judge/mistakes/solvers.h"

enum {
  MINE = 9 /* In place of a number. */
};

typedef struct {
  PgVariation variation;
  const PgVariedWatcher *watcher;
  const PgGrid *grid;
  guint8 *numbers;
  guint8 *state;
  int *queue;      /* The cells of this click. */
  int *reached_by; /* For each cell, the last flood that came to it, from 1. */
  int n_floods;
  gint64 count;
} Board;

static guint8
count_mines(const Board *board, int cell)
{
  const PgGrid *grid = board->grid;
  guint8 mines = 0;

  if (pg_grid_get(grid, cell % grid->width, cell / grid->width) != PG_CELL_EMPTY)
    return MINE;
  for (int direction = 0; direction < (board->variation == PG_ALL_4 ? 4 : 8); direction++) {
    PgPoint at = pg_varied_neighbor(cell, grid->width, direction);

    if (board->variation == PG_WRAP_AROUND)
      at = (PgPoint){at.x < 0 ? grid->width - 1 : at.x, at.y < 0 ? grid->height - 1 : at.y};
    if (pg_rect_contains(pg_grid_bounds(grid), at))
      mines += pg_grid_get(grid, at.x, at.y);
  }
  return mines;
}

static void
open_cell(Board *board, int cell)
{
  board->state[cell] = PG_OPEN + board->numbers[cell] % MINE;
}

static gboolean
spreads(const Board *board, int cell)
{
  if (board->variation == PG_ONE_RING)
    return cell == board->queue[0];
  return board->numbers[cell] == 0 || board->variation == PG_FLOOD_THROUGH_NUMBERS;
}

static gboolean
can_flood(const Board *board, int cell)
{
  if (board->variation == PG_BORDER_NOT_OPENED)
    return board->numbers[cell] == 0;
  return board->numbers[cell] != MINE;
}

/* Floods from the cell in the queue, and returns how many are then in it. */
static int
flood(Board *board)
{
  const PgGrid *grid = board->grid;
  int n_directions = board->variation == PG_FLOOD_4 || board->variation == PG_ALL_4 ? 4 : 8;
  int length = 1;

  board->reached_by[board->queue[0]] = ++board->n_floods;
  for (int head = 0; head < length; head++) {
    int cell = board->queue[head];

    for (int direction = 0; direction < n_directions && spreads(board, cell); direction++) {
      PgPoint at = pg_varied_neighbor(cell, grid->width, direction);
      int next = at.y * grid->width + at.x;

      if (!pg_rect_contains(pg_grid_bounds(grid), at) || !can_flood(board, next))
        continue;
      if (board->reached_by[next] != board->n_floods) {
        board->reached_by[next] = board->n_floods;
        if (board->state[next] == 0)
          board->queue[length++] = next;
        else if (board->variation == PG_SHARED_BORDER_TWICE)
          board->count--;
      }
      open_cell(board, next);
    }
  }
  return length;
}

static void
count_step(Board *board, int n_taken)
{
  board->count++;
  pg_varied_report(board->watcher,
                   (PgVariedStep){board->queue, n_taken, board->state, board->count});
}

static void
click(Board *board, int cell, gboolean floods)
{
  board->queue[0] = cell;
  if (!floods || board->variation != PG_START_NOT_MARKED)
    open_cell(board, cell);
  count_step(board, floods ? flood(board) : 1);
}

gint64
pg_mines_solve_varied(const PgPuzzle *puzzle, PgVariation variation, const PgVariedWatcher *watcher)
{
  int size = puzzle->grid->width * puzzle->grid->height;
  g_autofree guint8 *numbers = g_new0(guint8, size);
  g_autofree guint8 *state = g_new0(guint8, size);
  g_autofree int *queue = g_new0(int, size);
  g_autofree int *reached_by = g_new0(int, size);
  Board board = {variation, watcher, puzzle->grid, numbers, state, queue, reached_by, 0, 0};

  for (int cell = 0; cell < size; cell++)
    numbers[cell] = count_mines(&board, cell);
  pg_varied_report(watcher, (PgVariedStep){queue, 0, state, 0});

  for (int cell = 0; cell < size; cell++) {
    gboolean wanted = variation == PG_READING_ORDER ? numbers[cell] != MINE : numbers[cell] == 0;

    if (wanted && state[cell] == 0)
      click(&board, cell, numbers[cell] == 0);
  }
  for (int cell = 0; cell < size && variation != PG_OPENINGS_ONLY; cell++) {
    if (state[cell] == 0 && (numbers[cell] != MINE || variation == PG_MINES_COUNTED))
      click(&board, cell, FALSE);
  }
  if (variation == PG_AT_LEAST_ONE && board.count == 0)
    count_step(&board, 0);
  return board.count;
}
