/* A board as the chord solvers read it: a byte for each cell, inside a frame one cell thick, so
 * that every cell has eight neighbours at fixed offsets. */
#pragma once

#include "kinds/mines/chords/chords.h"

/* Each cell is of one of the first four sorts. Cells of the frame are 0. */
enum {
  PG_CHORD_MINE = 1 << 0,
  PG_CHORD_ZERO = 1 << 1,
  PG_CHORD_BORDER = 1 << 2, /* A number next to a zero. */
  PG_CHORD_ISLAND = 1 << 3, /* Any other number. */
  PG_CHORD_CHOSEN = 1 << 4, /* A number that is to be chorded. */
  PG_CHORD_SPARE = 1 << 5,  /* This bit and those above are for private copies. */

  PG_CHORD_NUMBER = PG_CHORD_BORDER | PG_CHORD_ISLAND,
  PG_CHORD_SAFE = PG_CHORD_NUMBER | PG_CHORD_ZERO,
};

typedef struct {
  int width, height;
  int stride;
  guint size;    /* The number of cells, including the frame. */
  int around[8]; /* The offsets from a cell to its neighbours, in reading order. */
  guint8 *cells;
} PgChordBoard;

/* Every cell of the new board is 0. */
PgChordBoard *pg_chord_board_new(int width, int height);
/* Returns NULL when cancelled. */
PgChordBoard *pg_chord_board_read(const PgGrid *grid, GCancellable *cancellable);
PgChordBoard *pg_chord_board_copy(const PgChordBoard *board);
void pg_chord_board_free(PgChordBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordBoard, pg_chord_board_free)

static inline guint
pg_chord_board_index(const PgChordBoard *board, int x, int y)
{
  return (y + 1) * board->stride + x + 1;
}

static inline PgPoint
pg_chord_board_point(const PgChordBoard *board, guint cell)
{
  return (PgPoint){(int)(cell % board->stride) - 1, (int)(cell / board->stride) - 1};
}

/* Returns the bits of the cell's eight neighbours, ORed together. */
static inline guint8
pg_chord_board_near(const PgChordBoard *board, guint cell)
{
  const guint8 *level = board->cells + cell;
  const guint8 *above = level - board->stride;
  const guint8 *below = level + board->stride;

  return above[-1] | above[0] | above[1] | level[-1] | level[1] | below[-1] | below[0] | below[1];
}

/* Reading the clock is slow, so a loop with a cheap body does it only on these rare turns. */
static inline gboolean
pg_chord_is_poll_due(guint turn)
{
  return turn % 4096 == 0;
}
