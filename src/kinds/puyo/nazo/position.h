/* Chains and goals on a bitboard: the fast twin of referee.c. */
#pragma once

#include "kinds/puyo/nazo/placing.h"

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
pg_nazo_is_enough(const PgPuyoGoal *goal, int value)
{
  return goal->or_more ? value >= goal->n : value == goal->n;
}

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
