/* The ways to make a board smaller, which each problem provides. A move may give a board that is
 * illegal or no smaller, since the shrinker discards such boards. */
#pragma once

#include "judge/problems/problem.h"
#include "model/transforms.h"

/* A numbered family of moves. `apply` returns NULL for a number that has no move. */
typedef struct {
  guint (*count)(const PgPuzzle *board);
  PgPuzzle *(*apply)(const PgPuzzle *board, guint index);
} PgMoves;

struct PgShrinkRules {
  const PgMoves *removals; /* The largest removals come first, and an empty entry ends the list. */
  gboolean area_first;     /* Whether fewer cells count for more than fewer pieces. */
  /* Breaks ties between boards of one size: a lower score is easier to read. May be NULL. */
  guint (*complexity)(const PgPuzzle *board);
  /* Returns a random board that is much like `board`, or NULL. */
  PgPuzzle *(*vary)(const PgPuzzle *board, GRand *random);
  /* Adds tiny boards on which something happens, smallest first, starting with an empty one. */
  void (*add_small_boards)(const PgJudge *judge, GPtrArray *boards);
};

/* A range of `n` items. The chunks of `n` items are numbered: the whole, the halves, the quarters
 * and so on down to single items, with later ranges before earlier ones. */
typedef struct {
  guint start, length;
} PgChunk;

guint pg_chunks_count(guint n);
PgChunk pg_chunks_get(guint n, guint index);

/* Returns a writable copy without a chunk of the pieces, which are counted column by column. */
PgGrid *pg_clear_pieces(const PgGrid *grid, PgChunk pieces);
/* Returns the grid without those columns and rows, or NULL if nothing would be left. */
PgGrid *pg_cut_lines(const PgGrid *grid, PgChunk columns, PgChunk rows);
guint pg_count_piece_chunks(const PgPuzzle *board);
