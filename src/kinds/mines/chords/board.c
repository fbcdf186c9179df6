#include "kinds/mines/chords/board.h"

PgChordBoard *
pg_chord_board_new(int width, int height)
{
  PgChordBoard *board = g_new(PgChordBoard, 1);
  int stride = width + 2;

  *board = (PgChordBoard){
      .width = width,
      .height = height,
      .stride = stride,
      .size = stride * (height + 2),
      .around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
  };
  board->cells = g_malloc0(board->size);
  return board;
}

static void
read_mines(PgChordBoard *board, const PgGrid *grid, int y)
{
  guint8 *row = board->cells + pg_chord_board_index(board, 0, y);

  for (int x = 0; x < board->width; x++)
    row[x] = pg_grid_get(grid, x, y) == PG_MINE ? PG_CHORD_MINE : PG_CHORD_ZERO;
}

/* Turns each cell of sort `from` in row y into `to`, if a cell of sort `near` is beside it. */
static void
convert_row(PgChordBoard *board, int y, guint8 from, guint8 near, guint8 to)
{
  if (y < 0 || y >= board->height)
    return;

  guint start = pg_chord_board_index(board, 0, y);

  for (guint cell = start; cell < start + board->width; cell++)
    if (board->cells[cell] == from && pg_chord_board_near(board, cell) & near)
      board->cells[cell] = to;
}

PgChordBoard *
pg_chord_board_read(const PgGrid *grid, GCancellable *cancellable)
{
  g_autoptr(PgChordBoard) board = pg_chord_board_new(grid->width, grid->height);

  /* Each stage runs a row behind the one whose results it needs. */
  for (int y = 0; y < grid->height + 2; y++) {
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    if (y < grid->height)
      read_mines(board, grid, y);
    convert_row(board, y - 1, PG_CHORD_ZERO, PG_CHORD_MINE, PG_CHORD_ISLAND);
    convert_row(board, y - 2, PG_CHORD_ISLAND, PG_CHORD_ZERO, PG_CHORD_BORDER);
  }
  return g_steal_pointer(&board);
}

PgChordBoard *
pg_chord_board_copy(const PgChordBoard *board)
{
  PgChordBoard *copy = g_memdup2(board, sizeof *board);

  copy->cells = g_memdup2(board->cells, board->size);
  return copy;
}

void
pg_chord_board_free(PgChordBoard *board)
{
  g_free(board->cells);
  g_free(board);
}
