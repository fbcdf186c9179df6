/* The fast twin of game.c: moves, chains and goals on a settled bitboard. A set of moves is a word
 * with a bit for each move's number. */
#pragma once

#include "kinds/puyo/kernel.h"
#include "kinds/puyo/nazo/walk.h"

enum {
  PG_NAZO_POP = 4,
  PG_NAZO_VISIBLE_ROWS = PG_PUYO_TSU_HEIGHT - 1,
};

/* The tops are the lowest empty cell of each column. In a full column, that is row 14. */
static inline PgPlane
pg_nazo_find_tops(const PgPuyoBitboard *board)
{
  return pg_find_occupied(board) + 1;
}

static inline gboolean
pg_nazo_is_dead(const PgPuyoBitboard *board)
{
  return pg_nazo_find_tops(board)[PG_NAZO_ENTRY_COLUMN] >= 1U << PG_NAZO_VISIBLE_ROWS;
}

/* Returns a field full of `piece`, for pg_nazo_paint() to copy from. */
static inline PgPuyoBitboard
pg_nazo_fill(PgCell piece)
{
  PgPuyoBitboard full;

  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    full.planes[i] = (piece >> i) & 1 ? pg_plane_rows(PG_PUYO_TSU_HEIGHT) : (PgPlane){0};
  return full;
}

/* `cells` must be empty. Cells above row 13 stay empty, which throws their puyos away. */
static inline void
pg_nazo_paint(PgPuyoBitboard *board, const PgPuyoBitboard *fill, PgPlane cells)
{
  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    board->planes[i] |= fill->planes[i] & cells;
}

/* Multiplying the tops by a landing gives the cell where a puyo lands. The factor is 1 in the
 * puyo's column, 2 there if it lands on its partner, and 0 elsewhere. */
typedef union {
  guint16 factors[PG_PLANE_WIDTH];
  PgPlane plane;
} PgNazoLanding;

/* The landings of the pivot and of the second puyo, for each move. */
extern const PgNazoLanding pg_nazo_landings[PG_NAZO_MAX_MOVES][2];

/* Returns the moves to which a pair of two colours can be steered. */
guint32 pg_nazo_find_legal_moves(PgPlane tops);
/* Returns every move that pops something, in a field with no group of four. For a pair of one
 * colour, the result may include a few moves that pop nothing. */
guint32 pg_nazo_find_popping_moves(const PgPuyoBitboard *board, const PgPuyoBitboard *pivot,
                                   const PgPuyoBitboard *second, gboolean one_color);
/* The cells that a drop fills. */
PgPlane pg_nazo_find_drop(PgPlane tops, const PgPuyoTurn *turn);

typedef struct {
  PgPuyoBitboard board;
  guint32 total; /* For a goal of totals, the count so far or a bit for each colour; otherwise 0. */
} PgNazoPosition;

/* What one turn popped. */
typedef struct {
  int n_links;
  gboolean saw_match; /* Whether a single link or group was what the goal asks for. */
} PgNazoPops;

static inline gboolean
pg_nazo_is_target_color(PgCell color, int target)
{
  return target == color || target == PG_PUYO_TARGET_ANY || target == PG_PUYO_TARGET_COLORED;
}

static inline PgPlane
pg_nazo_find_targets(const PgPuyoBitboard *board, int target)
{
  switch (target) {
  case PG_PUYO_TARGET_NONE:
    return (PgPlane){0};
  case PG_PUYO_TARGET_ANY:
    return pg_find_colored(board) | pg_find_clearable(board);
  case PG_PUYO_TARGET_COLORED:
    return pg_find_colored(board);
  case PG_PUYO_GARBAGE:
    return pg_find_clearable(board);
  default:
    return pg_find_pieces(board, (PgCell)target);
  }
}

/* Plays the whole chain. Nothing floats in the position, before or after. */
PgNazoPops pg_nazo_position_run(PgNazoPosition *position, const PgPuyoGoal *goal);

static inline gboolean
pg_nazo_position_meets(const PgNazoPosition *position, PgNazoPops pops, const PgPuyoGoal *goal)
{
  gboolean met = pops.saw_match;

  if (goal->kind == PG_PUYO_GOAL_CHAIN)
    met = pg_nazo_is_enough(goal, pops.n_links);
  else if (goal->kind == PG_PUYO_GOAL_CLEAR)
    met = TRUE;
  else if (goal->kind == PG_PUYO_GOAL_TOTAL_COLORS)
    met = pg_nazo_is_enough(goal, __builtin_popcount(position->total));
  else if (goal->kind == PG_PUYO_GOAL_TOTAL_COUNT)
    met = pg_nazo_is_enough(goal, (int)position->total);
  return met && !pg_plane_any(pg_nazo_find_targets(&position->board, goal->clear));
}
