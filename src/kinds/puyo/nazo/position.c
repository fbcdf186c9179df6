#include "kinds/puyo/nazo/position.h"

#include "base/cpu.h"

/* clang-format off */
#define UP(x)    {{.factors = {[x] = 1}}, {.factors = {[x] = 2}}}
#define RIGHT(x) {{.factors = {[x] = 1}}, {.factors = {[(x) + 1] = 1}}}
#define DOWN(x)  {{.factors = {[x] = 2}}, {.factors = {[x] = 1}}}
#define LEFT(x)  {{.factors = {[x] = 1}}, {.factors = {[(x) - 1] = 1}}}

const PgNazoLanding pg_nazo_landings[PG_NAZO_MAX_MOVES][2] = {
    UP(0),    UP(1),    UP(2),    UP(3),    UP(4),    UP(5),
    RIGHT(0), RIGHT(1), RIGHT(2), RIGHT(3), RIGHT(4),
    DOWN(0),  DOWN(1),  DOWN(2),  DOWN(3),  DOWN(4),  DOWN(5),
              LEFT(1),  LEFT(2),  LEFT(3),  LEFT(4),  LEFT(5),
};
/* clang-format on */

enum {
  LOW_HEIGHT = 10, /* Columns up to this height never affect which moves are legal. */
  KNOWN = 1 << PG_NAZO_MAX_MOVES,
  ALL_COLUMNS = (1 << PG_PUYO_WIDTH) - 1,
};

/* A skyline has two bits for each column, which hold the column's height above LOW_HEIGHT. */
G_GNUC_NO_INLINE static int
try_each_move(guint skyline)
{
  int heights[PG_PUYO_WIDTH];
  int moves = 0;

  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    heights[x] = LOW_HEIGHT + (int)((skyline >> (2 * x)) & 3);
  for (guint move = 0; move < PG_NAZO_MAX_MOVES; move++)
    moves |= pg_nazo_can_reach(heights, pg_nazo_get_move(move)) ? 1 << move : 0;
  return moves;
}

guint32
pg_nazo_find_legal_moves(PgPlane tops)
{
  static int by_skyline[1 << (2 * PG_PUYO_WIDTH)];
  PgPlane high = tops >> (LOW_HEIGHT + 1); /* Each lane is 0, 1, 2 or 4. */
  guint skyline = pg_plane_sum((high - (high >> 2)) * (PgPlane){1, 4, 16, 64, 256, 1024});
  int moves = g_atomic_int_get(&by_skyline[skyline]);

  if (moves == 0) {
    moves = try_each_move(skyline) | KNOWN;
    g_atomic_int_set(&by_skyline[skyline], moves);
  }
  return (guint32)(moves & ~KNOWN);
}

/* The cells where a new puyo would join at least one, two or three others of its colour. */
typedef struct {
  PgPlane one, two, three;
} Contacts;

static inline Contacts
find_contacts(const PgPuyoBitboard *board, const PgPuyoBitboard *color)
{
  PgPlane visible = pg_plane_rows(PG_NAZO_VISIBLE_ROWS);
  PgPlane puyos = visible;

  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    puyos &= ~(board->planes[i] ^ color->planes[i]);

  PgSides beside = pg_find_beside(puyos);
  PgPlane by_one = pg_on_any_side(beside);
  PgPlane by_two = pg_on_two_sides(beside);
  PgPlane in_twos = puyos & by_one;
  PgPlane middles = puyos & by_two;
  PgPlane in_threes = middles | (puyos & pg_on_any_side(pg_find_beside(middles)));
  PgPlane by_a_two = pg_on_any_side(pg_find_beside(in_twos));
  PgPlane by_a_three = pg_on_any_side(pg_find_beside(in_threes));

  return (Contacts){
      .one = visible & by_one,
      .two = visible & (by_two | by_a_two),
      .three = visible & (by_a_three | (by_two & by_a_two) | pg_on_three_sides(beside)),
  };
}

/* The columns in which a puyo lands on one of some cells, as the lower or the upper of its pair. */
typedef struct {
  guint lower, upper;
} Columns;

static inline Columns
find_columns(PgPlane tops, PgPlane cells)
{
  PgPlane bits = {1, 2, 4, 8, 16, 32};
  PgPlane lower = (PgPlane)((tops & cells) == tops) & bits;
  PgPlane upper = (PgPlane)((tops & pg_plane_down(cells)) == tops) & (bits << PG_PUYO_WIDTH);
  guint both = pg_plane_sum(lower | upper);

  return (Columns){both & ALL_COLUMNS, both >> PG_PUYO_WIDTH};
}

/* Returns the moves that land the pivot in its columns, or the second puyo in its own. */
static inline guint32
find_moves(Columns pivot, Columns second)
{
  guint up = pivot.lower | second.upper;
  guint right = (pivot.lower | second.lower >> 1) & ALL_COLUMNS >> 1;
  guint down = pivot.upper | second.lower;
  guint left = (pivot.lower >> 1 | second.lower) & ALL_COLUMNS >> 1;

  return up << PG_NAZO_FIRST_UP | right << PG_NAZO_FIRST_RIGHT | down << PG_NAZO_FIRST_DOWN |
         left << PG_NAZO_FIRST_LEFT;
}

guint32
pg_nazo_find_popping_moves(const PgPuyoBitboard *board, const PgPuyoBitboard *pivot,
                           const PgPuyoBitboard *second, gboolean one_color)
{
  PgPlane tops = pg_nazo_find_tops(board);
  Contacts contacts = find_contacts(board, pivot);

  if (!one_color)
    return find_moves(find_columns(tops, contacts.three),
                      find_columns(tops, find_contacts(board, second).three));

  /* The pair brings two of the four, so one puyo joins two more or each joins one. */
  Columns two = find_columns(tops, contacts.two);
  Columns one = find_columns(tops, contacts.one);
  return find_moves(two, two) | (find_moves(one, (Columns){0}) & find_moves((Columns){0}, one));
}

PgPlane
pg_nazo_find_drop(PgPlane tops, const PgPuyoTurn *turn)
{
  PgPlane cells = {0};

  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    cells[x] = (guint16)(((guint)tops[x] << MIN(turn->counts[x], PG_PUYO_MAX_DROP)) - tops[x]);
  return cells;
}

/* Tests the groups of one link against PG_PUYO_GOAL_PLACES or PG_PUYO_GOAL_CONNECT. */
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
tally_link(PgNazoPosition *position, PgPlane popping, PgPlane removed, const PgPuyoGoal *goal)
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

/* This is compiled twice, so that the usual goals pay nothing for tallying each link. */
G_ALWAYS_INLINE static inline PgNazoPops
run_chain(PgNazoPosition *position, const PgPuyoGoal *goal, gboolean tallied)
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
    if (tallied)
      pops.saw_match |= tally_link(position, popping, removed, goal);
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
