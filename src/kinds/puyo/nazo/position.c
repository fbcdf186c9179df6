#include "kinds/puyo/nazo/position.h"

#include "base/cpu.h"

/* For the goals of places and of group sizes. */
static gboolean
groups_match(const PgPuyoBitboard *board, PgPlane popping, const PgPuyoGoal *goal)
{
  PgSides joins = pg_find_joins(board, popping);
  PgPlane rest = popping & pg_nazo_find_targets(board, goal->color);
  gboolean has_size = FALSE;
  int places = 0;

  while (pg_plane_any(rest)) {
    PgPlane group = pg_flood_group(joins, pg_plane_pick(rest));

    has_size |= pg_nazo_is_enough(goal, pg_plane_count(group));
    places++;
    rest &= ~group;
  }
  return goal->kind == PG_PUYO_GOAL_PLACES ? pg_nazo_is_enough(goal, places) : has_size;
}

/* Adds a link to the total, or returns whether it is what the goal asks for. */
G_GNUC_NO_INLINE static gboolean
watch_link(PgNazoPosition *position, PgPlane popping, PgPlane removed, const PgPuyoGoal *goal)
{
  const PgPuyoBitboard *board = &position->board;
  int count = pg_plane_count(removed & pg_nazo_find_targets(board, goal->color));

  switch (goal->kind) {
  case PG_PUYO_GOAL_COLORS:
    return pg_nazo_is_enough(goal, __builtin_popcount(pg_find_colors(board, popping)));
  case PG_PUYO_GOAL_COUNT:
    return pg_nazo_is_enough(goal, count);
  case PG_PUYO_GOAL_TOTAL_COLORS:
    position->total |= pg_find_colors(board, popping);
    return FALSE;
  case PG_PUYO_GOAL_TOTAL_COUNT:
    position->total += (guint32)count;
    return FALSE;
  default:
    return groups_match(board, popping, goal);
  }
}

/* Compiled twice, so that the usual goals pay nothing for watching the links. */
G_ALWAYS_INLINE static inline PgNazoPops
run_chain(PgNazoPosition *position, const PgPuyoGoal *goal, gboolean watched)
{
  PgPlane visible = pg_plane_rows(PG_NAZO_VISIBLE_ROWS);
  PgPuyoBitboard board = position->board;
  PgNazoPops pops = {0};

  for (;;) {
    PgSides joins = pg_find_joins(&board, pg_find_colored(&board) & visible);
    PgCores cores = pg_find_cores(joins);

    if (!pg_any_cores(cores))
      return pops;

    PgPlane popping = pg_grow_cores(joins, cores);
    PgPlane removed = popping | pg_hit_neighbors(&board, visible, popping);
    if (watched)
      pops.saw_match |= watch_link(position, popping, removed, goal);
    pg_close_gaps(&board, removed);
    position->board = board;
    pops.n_links++;
  }
}

G_ALWAYS_INLINE static inline PgNazoPops
run(PgNazoPosition *position, const PgPuyoGoal *goal)
{
  if (goal->kind == PG_PUYO_GOAL_CHAIN || goal->kind == PG_PUYO_GOAL_CLEAR)
    return run_chain(position, goal, FALSE);
  return run_chain(position, goal, TRUE);
}

PG_FOR_AVX2 static PgNazoPops
run_with_avx2(PgNazoPosition *position, const PgPuyoGoal *goal)
{
  return run(position, goal);
}

PgNazoPops
pg_nazo_position_run(PgNazoPosition *position, const PgPuyoGoal *goal)
{
  if (pg_cpu_get_path() == PG_CPU_AVX2)
    return run_with_avx2(position, goal);
  return run(position, goal);
}
