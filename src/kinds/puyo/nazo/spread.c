#include "kinds/puyo/nazo/spread.h"

/* A colour's spread is the number of its puyos in each column. A run is a stretch of columns that
 * each have some. Answers are remembered, by a spread's digits in base 5. */
enum {
  N_SPREADS = 5 * 5 * 5 * 5 * 5 * 5,
  ENOUGH_TO_BRIDGE = PG_PUYO_WIDTH - 2, /* So many more puyos can make one run of any spread. */
  HOPELESS = -10000,                    /* In place of a number of groups, it spoils any sum. */
};

/* Holds an answer plus one. Threads that race to fill it write the same value. */
typedef guint8 Memo;

static inline int
recall(const Memo *memo)
{
  return __atomic_load_n(memo, __ATOMIC_RELAXED) - 1;
}

static inline guint
number_spread(PgPlane digits)
{
  return pg_plane_sum(digits * (PgPlane){1, 5, 25, 125, 625, 3125});
}

static inline PgPlane
add_puyo(PgPlane spread, int x)
{
  spread[x]++;
  return spread;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than ENOUGH_TO_BRIDGE. */
static inline int count_groups(PgPlane spread, int n_more);

G_GNUC_NO_INLINE static int
search_for_groups(PgPlane spread, int n_more)
{
  int groups = 0;

  if (n_more > 0) {
    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      int with_it = count_groups(add_puyo(spread, x), n_more - 1);

      groups = MAX(groups, with_it);
    }
    return groups;
  }

  for (int x = 0, run = 0; x <= PG_PUYO_WIDTH; x++) {
    if (spread[x] == 0)
      groups += run / PG_NAZO_POP;
    run = spread[x] == 0 ? 0 : run + spread[x];
  }
  return groups;
}

/* The most groups that could pop, with `n_more` puyos put wherever is best. */
static inline int
count_groups(PgPlane spread, int n_more)
{
  static Memo losses[ENOUGH_TO_BRIDGE][N_SPREADS];
  int in_one_run = (int)((pg_plane_sum(spread) + (guint)n_more) / PG_NAZO_POP);

  if (n_more >= ENOUGH_TO_BRIDGE)
    return in_one_run;

  /* Four more in a column that has some are one more group, and lose nothing. */
  PgPlane digits = (((spread - 1) & 3) + 1) & (PgPlane)(spread != 0);
  Memo *memo = &losses[n_more][number_spread(digits)];
  int loss = recall(memo);

  if (loss < 0) {
    loss = in_one_run - search_for_groups(spread, n_more);
    __atomic_store_n(memo, (Memo)(loss + 1), __ATOMIC_RELAXED);
  }
  return in_one_run - loss;
}

static inline gboolean can_clear(PgPlane spread, int n_more);

G_GNUC_NO_INLINE static gboolean
search_for_clearing(PgPlane spread, int n_more)
{
  for (int x = 0; n_more > 0 && x < PG_PUYO_WIDTH; x++) {
    if (can_clear(add_puyo(spread, x), n_more - 1))
      return TRUE;
  }

  for (int x = 0, run = 0; x <= PG_PUYO_WIDTH; x++) {
    if (spread[x] == 0 && run > 0 && run < PG_NAZO_POP)
      return FALSE;
    run = spread[x] == 0 ? 0 : run + spread[x];
  }
  return TRUE;
}

/* Whether every run could reach four, with up to `n_more` puyos. The rest of those may be thrown
 * away, or never played. */
static inline gboolean
can_clear(PgPlane spread, int n_more)
{
  static Memo answers[ENOUGH_TO_BRIDGE][N_SPREADS];

  if (n_more >= ENOUGH_TO_BRIDGE)
    return TRUE;

  PgPlane few = (PgPlane)(spread >> 2 == 0);
  Memo *memo = &answers[n_more][number_spread((spread & few) | (PG_NAZO_POP & ~few))];
  int answer = recall(memo);

  if (answer < 0) {
    answer = search_for_clearing(spread, n_more);
    __atomic_store_n(memo, (Memo)(answer + 1), __ATOMIC_RELAXED);
  }
  return answer;
}
/* NOLINTEND(misc-no-recursion) */

typedef struct {
  PgPlane spread;
  int n_more;
  gboolean to_clear;
} Color;

static inline Color
survey_color(const PgPuyoBitboard *board, PgCell color, const PgNazoSupply *later,
             const PgPuyoGoal *goal)
{
  return (Color){pg_plane_count_columns(pg_find_pieces(board, color)), later->puyos[color],
                 pg_nazo_is_target_color(color, goal->clear)};
}

/* The colour's groups once `added` has landed, or HOPELESS. */
static inline int
rate_color(const Color *color, PgPlane added)
{
  PgPlane spread = color->spread + added;
  int groups = count_groups(spread, color->n_more);

  return color->to_clear && !can_clear(spread, color->n_more) ? HOPELESS : groups;
}

/* 1 in the column where the puyo lands, unless it is thrown away. */
static inline PgPlane
find_landing(PgPlane tops, const PgNazoLanding *landing)
{
  return (PgPlane)(((tops * landing->plane) & pg_plane_rows(PG_PUYO_TSU_HEIGHT)) != 0) & 1;
}

guint32
pg_nazo_keep_hopeful_moves(const PgPuyoBitboard *board, const PgPuyoTurn *pair,
                           const PgNazoSupply *later, const PgPuyoGoal *goal, guint32 moves)
{
  gboolean needs_groups = goal->kind == PG_PUYO_GOAL_CHAIN || goal->kind == PG_PUYO_GOAL_COLORS ||
                          goal->kind == PG_PUYO_GOAL_PLACES;
  int needed = needs_groups ? goal->n : 0;

  if (!needs_groups && goal->clear == PG_PUYO_TARGET_NONE)
    return moves;

  for (guint rest = later->colors & ~(1U << pair->pivot | 1U << pair->second); rest != 0;
       rest &= rest - 1) {
    Color other = survey_color(board, (PgCell)__builtin_ctz(rest), later, goal);
    int groups = rate_color(&other, (PgPlane){0});

    if (groups == HOPELESS)
      return 0;
    needed -= groups;
  }

  PgPlane tops = pg_nazo_find_tops(board);
  Color pivot = survey_color(board, pair->pivot, later, goal);
  Color second = survey_color(board, pair->second, later, goal);
  guint32 hopeful = 0;

  for (; moves != 0; moves &= moves - 1) {
    int move = __builtin_ctz(moves);
    PgPlane of_pivot = find_landing(tops, &pg_nazo_landings[move][0]);
    PgPlane of_second = find_landing(tops, &pg_nazo_landings[move][1]);
    int groups = pair->pivot == pair->second
                     ? rate_color(&pivot, of_pivot + of_second)
                     : rate_color(&pivot, of_pivot) + rate_color(&second, of_second);

    hopeful |= (guint32)(groups >= needed) << move;
  }
  return hopeful;
}
