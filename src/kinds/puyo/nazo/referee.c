#include "kinds/puyo/nazo/referee.h"

static gboolean
is_target(PgCell cell, int target)
{
  gboolean is_garbage = cell == PG_PUYO_GARBAGE || cell == PG_PUYO_HARD || cell == PG_PUYO_POINT ||
                        cell == PG_PUYO_SUN;

  switch (target) {
  case PG_PUYO_TARGET_NONE:
    return FALSE;
  case PG_PUYO_TARGET_ANY:
    return is_garbage || pg_puyo_is_color(cell);
  case PG_PUYO_TARGET_COLORED:
    return pg_puyo_is_color(cell);
  case PG_PUYO_GARBAGE:
    return is_garbage;
  default:
    return cell == target;
  }
}

static int
count_targets(const PgGrid *field, int target)
{
  int count = 0;

  for (int y = 0; target != PG_PUYO_TARGET_NONE && y < field->height; y++) {
    for (int x = 0; x < field->width; x++)
      count += is_target(pg_grid_get(field, x, y), target);
  }
  return count;
}

static gboolean
is_enough(const PgPuyoGoal *goal, int value)
{
  return goal->or_more ? value >= goal->n : value == goal->n;
}

void
pg_nazo_referee_watch_link(PgNazoReferee *referee, const GArray *groups, const PgGrid *before,
                           const PgGrid *after)
{
  const PgPuyoGoal *goal = referee->goal;
  int removed = count_targets(before, goal->color) - count_targets(after, goal->color);
  gboolean has_size = FALSE;
  guint colors = 0;
  int places = 0;

  for (guint i = 0; i < groups->len; i++) {
    const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

    colors |= 1U << group->color;
    if (is_target(group->color, goal->color)) {
      places++;
      has_size |= is_enough(goal, (int)group->cells->len);
    }
  }

  referee->n_links++;
  referee->totals.colors |= colors;
  referee->totals.count += removed;
  referee->saw_match |=
      (goal->kind == PG_PUYO_GOAL_COLORS && is_enough(goal, __builtin_popcount(colors))) ||
      (goal->kind == PG_PUYO_GOAL_COUNT && is_enough(goal, removed)) ||
      (goal->kind == PG_PUYO_GOAL_PLACES && is_enough(goal, places)) ||
      (goal->kind == PG_PUYO_GOAL_CONNECT && has_size);
}

gboolean
pg_nazo_referee_is_satisfied(const PgNazoReferee *referee, const PgGrid *field)
{
  const PgPuyoGoal *goal = referee->goal;

  if (count_targets(field, goal->clear) > 0)
    return FALSE;

  switch (goal->kind) {
  case PG_PUYO_GOAL_NONE:
    return FALSE;
  case PG_PUYO_GOAL_CLEAR:
    return TRUE;
  case PG_PUYO_GOAL_CHAIN:
    return is_enough(goal, referee->n_links);
  case PG_PUYO_GOAL_TOTAL_COLORS:
    return is_enough(goal, __builtin_popcount(referee->totals.colors));
  case PG_PUYO_GOAL_TOTAL_COUNT:
    return is_enough(goal, referee->totals.count);
  default:
    return referee->saw_match;
  }
}
