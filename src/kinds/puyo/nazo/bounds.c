#include "kinds/puyo/nazo/bounds.h"

/* The most that could still pop. */
typedef struct {
  guint32 colors;
  int groups;
  /* Of the goal's colours: */
  int target_groups;
  int target_puyos;
  int largest_group;
} Most;

static int
count_garbage(const PgPuyoBitboard *board, const PgNazoSupply *supply, int target)
{
  if (target != PG_PUYO_GARBAGE && target != PG_PUYO_TARGET_ANY)
    return 0;
  return pg_plane_count(pg_find_clearable(board)) + supply->garbage;
}

static gboolean
is_enough_at_most(const PgNazoPosition *position, const PgNazoSupply *supply,
                  const PgPuyoGoal *goal, const Most *most)
{
  int count = most->target_puyos + count_garbage(&position->board, supply, goal->color);
  int total = (int)position->total;

  switch (goal->kind) {
  case PG_PUYO_GOAL_CHAIN:
    return most->groups >= goal->n;
  case PG_PUYO_GOAL_COLORS:
    return __builtin_popcount(most->colors) >= goal->n;
  case PG_PUYO_GOAL_COUNT:
    return count >= goal->n;
  case PG_PUYO_GOAL_PLACES:
    return most->target_groups >= goal->n;
  case PG_PUYO_GOAL_CONNECT:
    return most->largest_group >= goal->n;
  case PG_PUYO_GOAL_TOTAL_COLORS:
    return __builtin_popcount(position->total | most->colors) >= goal->n &&
           (goal->or_more || __builtin_popcount(position->total) <= goal->n);
  case PG_PUYO_GOAL_TOTAL_COUNT:
    return total + count >= goal->n && (goal->or_more || total <= goal->n);
  default:
    return TRUE;
  }
}

gboolean
pg_nazo_is_within_reach(const PgNazoPosition *position, const PgNazoSupply *supply,
                        const PgPuyoGoal *goal)
{
  const PgPuyoBitboard *board = &position->board;
  Most most = {0};

  for (guint rest = supply->colors; rest != 0; rest &= rest - 1) {
    PgCell color = (PgCell)__builtin_ctz(rest);
    int on_field = pg_plane_count(pg_find_pieces(board, color));
    int in_all = on_field + supply->puyos[color];

    if (in_all < PG_NAZO_POP) {
      /* Only those on the field have to pop: the rest may be thrown away, or never played. */
      if (on_field > 0 && pg_nazo_is_target_color(color, goal->clear))
        return FALSE;
      continue;
    }

    most.colors |= 1U << color;
    most.groups += in_all / PG_NAZO_POP;
    if (pg_nazo_is_target_color(color, goal->color)) {
      most.target_groups += in_all / PG_NAZO_POP;
      most.target_puyos += in_all;
      most.largest_group = MAX(most.largest_group, in_all);
    }
  }

  if (most.groups == 0 && pg_plane_any(pg_nazo_find_targets(board, goal->clear)))
    return FALSE;
  return is_enough_at_most(position, supply, goal, &most);
}
