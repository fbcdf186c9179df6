#include "kinds/puyo/nazo/bounds.h"

/* The first bound only counts puyos. These are the most that could still pop. */
typedef struct {
  guint32 colors;
  int groups;
  /* The remaining fields count only the colours that the goal names. */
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
      /* Only puyos on the field have to pop. The others may be thrown away, or never played. */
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

/* The second bound looks at columns. A puyo never leaves its column, and a group covers
 * neighbouring columns, so two puyos cannot pop together while a column between them lacks their
 * colour. */

/* `counts` holds the puyos of one colour in each column, and a run is a stretch of columns that
 * each have some. Answers are memoized, indexed by the counts as digits in base 5. */
enum {
  N_COUNT_PATTERNS = 5 * 5 * 5 * 5 * 5 * 5,
  ENOUGH_TO_BRIDGE = PG_PUYO_WIDTH - 2, /* So many more puyos can join any runs into one. */
  INFEASIBLE = -10000, /* This stands for a number of groups, and makes any sum negative. */
};

/* A memo holds an answer plus one. Threads that race to fill it write the same value. */
typedef guint8 Memo;

static inline int
read_memo(const Memo *memo)
{
  return __atomic_load_n(memo, __ATOMIC_RELAXED) - 1;
}

static inline guint
pattern_index(PgPlane digits)
{
  return pg_plane_sum(digits * (PgPlane){1, 5, 25, 125, 625, 3125});
}

static inline PgPlane
add_puyo(PgPlane counts, int x)
{
  counts[x]++;
  return counts;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than ENOUGH_TO_BRIDGE. */
static inline int count_groups(PgPlane counts, int n_more);

G_GNUC_NO_INLINE static int
compute_groups(PgPlane counts, int n_more)
{
  int groups = 0;

  if (n_more > 0) {
    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      int with_it = count_groups(add_puyo(counts, x), n_more - 1);

      groups = MAX(groups, with_it);
    }
    return groups;
  }

  for (int x = 0, run = 0; x <= PG_PUYO_WIDTH; x++) {
    if (counts[x] == 0)
      groups += run / PG_NAZO_POP;
    run = counts[x] == 0 ? 0 : run + counts[x];
  }
  return groups;
}

/* The most groups that could pop, with `n_more` puyos put wherever is best. */
static inline int
count_groups(PgPlane counts, int n_more)
{
  static Memo losses[ENOUGH_TO_BRIDGE][N_COUNT_PATTERNS];
  int in_one_run = (int)((pg_plane_sum(counts) + (guint)n_more) / PG_NAZO_POP);

  if (n_more >= ENOUGH_TO_BRIDGE)
    return in_one_run;

  /* Four more puyos in a column that has some make just one more group, so counts wrap at four. */
  PgPlane digits = (((counts - 1) & 3) + 1) & (PgPlane)(counts != 0);
  Memo *memo = &losses[n_more][pattern_index(digits)];
  int loss = read_memo(memo);

  if (loss < 0) {
    loss = in_one_run - compute_groups(counts, n_more);
    __atomic_store_n(memo, (Memo)(loss + 1), __ATOMIC_RELAXED);
  }
  return in_one_run - loss;
}

static inline gboolean can_clear(PgPlane counts, int n_more);

G_GNUC_NO_INLINE static gboolean
compute_can_clear(PgPlane counts, int n_more)
{
  for (int x = 0; n_more > 0 && x < PG_PUYO_WIDTH; x++) {
    if (can_clear(add_puyo(counts, x), n_more - 1))
      return TRUE;
  }

  for (int x = 0, run = 0; x <= PG_PUYO_WIDTH; x++) {
    if (counts[x] == 0 && run > 0 && run < PG_NAZO_POP)
      return FALSE;
    run = counts[x] == 0 ? 0 : run + counts[x];
  }
  return TRUE;
}

/* Whether every run could reach four puyos, with up to `n_more` added. Added puyos that are not
 * needed may be thrown away, or never played. */
static inline gboolean
can_clear(PgPlane counts, int n_more)
{
  static Memo answers[ENOUGH_TO_BRIDGE][N_COUNT_PATTERNS];

  if (n_more >= ENOUGH_TO_BRIDGE)
    return TRUE;

  PgPlane few = (PgPlane)(counts >> 2 == 0);
  Memo *memo = &answers[n_more][pattern_index((counts & few) | (PG_NAZO_POP & ~few))];
  int answer = read_memo(memo);

  if (answer < 0) {
    answer = compute_can_clear(counts, n_more);
    __atomic_store_n(memo, (Memo)(answer + 1), __ATOMIC_RELAXED);
  }
  return answer;
}
/* NOLINTEND(misc-no-recursion) */

typedef struct {
  PgPlane counts;
  int n_more;
  gboolean to_clear;
} Color;

static inline Color
measure_color(const PgPuyoBitboard *board, PgCell color, const PgNazoSupply *later,
              const PgPuyoGoal *goal)
{
  return (Color){pg_plane_count_columns(pg_find_pieces(board, color)), later->puyos[color],
                 pg_nazo_is_target_color(color, goal->clear)};
}

/* Returns the most groups that the colour can pop once `added` has landed, or INFEASIBLE. */
static inline int
rate_color(const Color *color, PgPlane added)
{
  PgPlane counts = color->counts + added;
  int groups = count_groups(counts, color->n_more);

  return color->to_clear && !can_clear(counts, color->n_more) ? INFEASIBLE : groups;
}

/* Returns 1 in the column where the puyo lands, unless the puyo is thrown away. */
static inline PgPlane
find_landing(PgPlane tops, const PgNazoLanding *landing)
{
  return (PgPlane)(((tops * landing->plane) & pg_plane_rows(PG_PUYO_TSU_HEIGHT)) != 0) & 1;
}

guint32
pg_nazo_keep_feasible_moves(const PgPuyoBitboard *board, const PgPuyoTurn *pair,
                            const PgNazoSupply *later, const PgPuyoGoal *goal, guint32 moves)
{
  gboolean needs_groups = goal->kind == PG_PUYO_GOAL_CHAIN || goal->kind == PG_PUYO_GOAL_COLORS ||
                          goal->kind == PG_PUYO_GOAL_PLACES;
  int needed = needs_groups ? goal->n : 0;

  if (!needs_groups && goal->clear == PG_PUYO_TARGET_NONE)
    return moves;

  for (guint rest = later->colors & ~(1U << pair->pivot | 1U << pair->second); rest != 0;
       rest &= rest - 1) {
    Color other = measure_color(board, (PgCell)__builtin_ctz(rest), later, goal);
    int groups = rate_color(&other, (PgPlane){0});

    if (groups == INFEASIBLE)
      return 0;
    needed -= groups;
  }

  PgPlane tops = pg_nazo_find_tops(board);
  Color pivot = measure_color(board, pair->pivot, later, goal);
  Color second = measure_color(board, pair->second, later, goal);
  guint32 feasible = 0;

  for (; moves != 0; moves &= moves - 1) {
    int move = __builtin_ctz(moves);
    PgPlane of_pivot = find_landing(tops, &pg_nazo_landings[move][0]);
    PgPlane of_second = find_landing(tops, &pg_nazo_landings[move][1]);
    int groups = pair->pivot == pair->second
                     ? rate_color(&pivot, of_pivot + of_second)
                     : rate_color(&pivot, of_pivot) + rate_color(&second, of_second);

    feasible |= (guint32)(groups >= needed) << move;
  }
  return feasible;
}
