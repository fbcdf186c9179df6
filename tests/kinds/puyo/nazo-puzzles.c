#include "nazo-puzzles.h"

#include "fields.h"

PgPuzzle *
puzzle_new(const PgGrid *grid, PgPuyoSetup setup)
{
  g_autoptr(PgPuzzle) field = pg_puyo_new(grid, setup.rules);

  return pg_puyo_with_setup(field, &setup);
}

PgNazoCount
count_solutions(const PgPuzzle *puzzle)
{
  PgDeadline deadline = pg_deadline_start(PG_SEARCH_UNLIMITED);

  return pg_nazo_count(puzzle, &deadline);
}

#define PICK(rand, array) ((array)[g_rand_int_range(rand, 0, G_N_ELEMENTS(array))])

PgPuyoGoal
random_goal(GRand *rand, PgPuyoGoalKind kind)
{
  static const int targets[] = {PG_PUYO_TARGET_ANY, PG_PUYO_TARGET_COLORED, PG_PUYO_RED,
                                PG_PUYO_GREEN,      PG_PUYO_BLUE,           PG_PUYO_GARBAGE};
  static const int small[] = {1, 1, 2, 2, 3};
  gboolean counts_puyos = kind == PG_PUYO_GOAL_COUNT || kind == PG_PUYO_GOAL_CONNECT ||
                          kind == PG_PUYO_GOAL_TOTAL_COUNT;
  PgPuyoGoal goal = {.kind = kind};

  if (kind == PG_PUYO_GOAL_CLEAR || g_rand_int_range(rand, 0, 4) == 0)
    goal.clear = PICK(rand, targets);
  if (kind == PG_PUYO_GOAL_CLEAR)
    return goal;

  if (counts_puyos || kind == PG_PUYO_GOAL_PLACES)
    goal.color = PICK(rand, targets);
  if (g_rand_int_range(rand, 0, 12) > 0)
    goal.n = counts_puyos ? g_rand_int_range(rand, 1, 9) : PICK(rand, small);
  goal.or_more = g_rand_boolean(rand);
  return goal;
}

PgPuyoTurn
random_turn(GRand *rand)
{
  static const PgCell colors[] = {PG_PUYO_RED, PG_PUYO_RED, PG_PUYO_GREEN, PG_PUYO_GREEN,
                                  PG_PUYO_BLUE};
  PgPuyoTurn turn = {0};

  if (g_rand_int_range(rand, 0, 6) > 0) {
    turn.pivot = PICK(rand, colors);
    turn.second = PICK(rand, colors);
    return turn;
  }

  turn.dropped = g_rand_boolean(rand) ? PG_PUYO_GARBAGE : PG_PUYO_HARD;
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    turn.counts[x] = (guint8)g_rand_int_range(rand, 0, 3);
  return turn;
}

PgGrid *
random_field(GRand *rand, gboolean narrow)
{
  static const char *const palettes[] = {"....RG",       "...RRGGB#",     "..RRRGGB#%",
                                         "....RRGG9+$%", ".........RRG#", "RRGGBY"};
  static const int floors[] = {0, 0, 5, 8, 9, 10};
  g_autoptr(PgGrid) pieces = field_random_grid(rand, PG_PUYO_WIDTH, 3, PICK(rand, palettes));
  PgGrid *grid = pg_grid_new(PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, PG_GRID_BYTES);
  int floor = PICK(rand, floors);

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    int height = narrow && (x == 0 || x > 3) ? grid->height : floor + g_rand_int_range(rand, 0, 3);

    for (int row = 0; row < MIN(height + pieces->height, grid->height); row++)
      pg_grid_set(grid, x, grid->height - 1 - row,
                  row < height ? PG_PUYO_IRON : pg_grid_get(pieces, x, row - height));
  }
  return grid;
}

PgPuzzle *
random_puzzle(GRand *rand, PgPuyoGoalKind kind, guint n_turns)
{
  g_autoptr(PgGrid) grid =
      random_field(rand, n_turns > 3 || (n_turns == 3 && g_rand_int_range(rand, 0, 16) > 0));
  g_autofree PgPuyoTurn *turns = g_new(PgPuyoTurn, n_turns);

  for (guint i = 0; i < n_turns; i++)
    turns[i] = random_turn(rand);
  return puzzle_new(grid, (PgPuyoSetup){PG_PUYO_TSU, random_goal(rand, kind), n_turns, turns});
}
