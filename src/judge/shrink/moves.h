/* The ways to make a board smaller, as a table for each kind. A move may give a board that is
 * illegal or no smaller: the shrinker sorts those out. */
#pragma once

#include "judge/problems/problem.h"

/* A numbered family of moves. `apply` returns NULL for a number that has no move. */
typedef struct {
  guint (*count)(const PgPuzzle *board);
  PgPuzzle *(*apply)(const PgPuzzle *board, guint index);
} PgMoves;

typedef struct {
  const PgMoves *removals; /* The boldest first. Ends with an empty entry. */
  gboolean area_first;     /* Whether fewer cells count for more than fewer pieces. */
  /* Settles ties between boards of one size: lower is easier to read. May be NULL. */
  guint (*clutter)(const PgPuzzle *board);
  /* A random board much like this one. May return NULL. */
  PgPuzzle *(*vary)(const PgPuzzle *board, GRand *random);
  /* Adds tiny boards on which something happens, smallest first, starting with an empty one. */
  void (*add_small_boards)(const PgJudge *judge, GPtrArray *boards);
} PgShrinkRules;

extern const PgShrinkRules pg_shrink_mines;
extern const PgShrinkRules pg_shrink_puyo;

/* Numbers the runs of `n` things: all of them, the halves, the quarters and so on down to each
 * one, later runs before earlier ones. */
typedef struct {
  guint start, length;
} PgChunk;

guint pg_chunks_count(guint n);
PgChunk pg_chunks_get(guint n, guint index);

guint pg_count_pieces(const PgGrid *grid);
/* A writable copy without a run of the pieces, which are counted column by column. */
PgGrid *pg_clear_pieces(const PgGrid *grid, PgChunk pieces);
/* A smaller grid, closed up over the columns and rows that go. NULL if nothing would be left. */
PgGrid *pg_cut_lines(const PgGrid *grid, PgChunk columns, PgChunk rows);
guint pg_count_piece_chunks(const PgPuzzle *board);
