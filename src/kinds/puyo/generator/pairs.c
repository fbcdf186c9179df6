/* If a puzzle has one solution, so has what is left of it after each move. The pairs are therefore
 * lifted one at a time, and most bad choices are found out by a search of one or two pairs. */
#include "kinds/puyo/generator/pairs.h"

#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/solver.h"

enum {
  /* Lift 2x takes an upright pair from column x, and lift 2x + 1 one across x and x + 1. */
  N_LIFTS = 2 * PG_PUYO_WIDTH - 1,
  WELL_LIFTS = 3,
  SEARCHES_PER_PAIR = 16, /* Then another field is the better bet. */
};

typedef struct {
  const PgPuyoGeneratorOptions *options;
  PgRandom *random;
  const PgDeadline *deadline;
  PgPuyoTurn turns[PG_PUYO_MAX_GENERATED_PAIRS];
  guint first_lift, n_lifts; /* Their number is a prime, so that any stride visits them all. */
  int searches_left;
} Lifter;

/* PG_CELL_EMPTY if the column is. */
static PgCell
take_top(PgPuyoBitboard *field, int x)
{
  int height = pg_field_height(field, x);

  if (height == 0)
    return PG_CELL_EMPTY;

  PgPlane top = pg_field_cell(x, height - 1);
  PgCell color = pg_color_of(field, top);

  pg_close_gaps(field, top);
  return color;
}

/* Fails unless the field is then at rest, and a player could put the pair back. */
static gboolean
take_pair(PgPuyoBitboard *field, int lift, PgPuyoTurn *turn, PgRandom *random)
{
  PgPuyoMove move = {lift % 2 == 0 ? PG_PUYO_UP : PG_PUYO_RIGHT, lift / 2};
  PgCell second = take_top(field, move.column + lift % 2);
  PgCell pivot = take_top(field, move.column);
  int heights[PG_PUYO_WIDTH];

  if (pivot == PG_CELL_EMPTY || second == PG_CELL_EMPTY || pg_field_pops(field))
    return FALSE;

  /* Otherwise the pairs would give away that no move is down or left. */
  if (pg_random_below(random, 2) == 0)
    *turn = (PgPuyoTurn){.pivot = pivot, .second = second};
  else
    *turn = (PgPuyoTurn){.pivot = second, .second = pivot};

  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    heights[x] = pg_field_height(field, x);
  return pg_nazo_can_reach(heights, move);
}

static PgPuzzle *
make_puzzle(const Lifter *lifter, const PgPuyoBitboard *field, int first_turn)
{
  g_autoptr(PgGrid) grid = pg_puyo_bitboard_to_grid(field, PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT);
  g_autoptr(PgPuzzle) bare = pg_puyo_new(grid, PG_PUYO_TSU);
  PgPuyoSetup setup = {
      .rules = PG_PUYO_TSU,
      .goal = {PG_PUYO_GOAL_CHAIN, lifter->options->chains},
      .n_turns = lifter->options->pairs - first_turn,
      .turns = lifter->turns + first_turn,
  };

  return pg_puyo_with_setup(bare, &setup);
}

/* `field` is as it stands after `turn`. */
static PgPuzzle *
lift_turn(Lifter *lifter, const PgPuyoBitboard *field, int turn) /* NOLINT(misc-no-recursion) */
{
  guint start = pg_random_below(lifter->random, lifter->n_lifts);
  guint stride = 1 + pg_random_below(lifter->random, lifter->n_lifts - 1);

  for (guint i = 0; i < lifter->n_lifts && lifter->searches_left > 0; i++) {
    int lift = (int)(lifter->first_lift + (start + i * stride) % lifter->n_lifts);
    PgPuyoBitboard before = *field;

    if (!take_pair(&before, lift, &lifter->turns[turn], lifter->random))
      continue;

    g_autoptr(PgPuzzle) puzzle = make_puzzle(lifter, &before, turn);
    lifter->searches_left--;
    if (pg_nazo_count(puzzle, lifter->deadline) != PG_NAZO_ONE)
      continue;

    PgPuzzle *whole = turn == 0 ? g_steal_pointer(&puzzle) : lift_turn(lifter, &before, turn - 1);
    if (whole != NULL)
      return whole;
  }
  return NULL;
}

PgPuzzle *
pg_pairs_lift(const PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options,
              gboolean from_well, PgRandom *random, const PgDeadline *deadline)
{
  Lifter lifter = {options, random, deadline, .n_lifts = N_LIFTS,
                   .searches_left = SEARCHES_PER_PAIR * options->pairs};

  if (from_well) {
    lifter.first_lift = 2 * (PG_FIELD_ENTRY_COLUMN - pg_random_below(random, 2));
    lifter.n_lifts = WELL_LIFTS;
  }
  return lift_turn(&lifter, field, options->pairs - 1);
}
