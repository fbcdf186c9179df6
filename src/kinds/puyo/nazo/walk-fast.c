/* The fast twin of walk-plain.c: a depth-first walk over bitboards, which allocates nothing. */
#include "kinds/puyo/nazo/bounds.h"
#include "kinds/puyo/nazo/table.h"

enum {
  POLL_EVERY = 256 /* So many positions with two or more turns left take under a millisecond. */
};

/* What is worked out beforehand for each turn. */
typedef struct {
  PgPuyoBitboard pivot, second; /* A drop's piece is its pivot. */
  const PgPuyoTurn *turn;
  guint32 moves;
  PgNazoSupply later; /* The pieces of the turns after this one. */
} Step;

struct PgNazoPlan {
  PgNazoPosition start;
  PgPuyoGoal goal;
  gboolean within_reach;
  guint n_turns;
  Step steps[];
};

static guint16
list_colors(const PgPuyoBitboard *board, const PgPuyoSetup *setup)
{
  guint colors = pg_find_colors(board, pg_find_colored(board));

  for (guint i = 0; i < setup->n_turns; i++) {
    if (setup->turns[i].dropped == PG_CELL_EMPTY)
      colors |= 1U << setup->turns[i].pivot | 1U << setup->turns[i].second;
  }
  return (guint16)colors;
}

/* Also adds the turn to `supply`. */
static Step
plan_step(const PgPuyoTurn *turn, PgNazoSupply *supply)
{
  Step step = {.turn = turn, .later = *supply};

  if (turn->dropped != PG_CELL_EMPTY) {
    step.pivot = pg_nazo_fill(turn->dropped);
    step.moves = 1U << PG_NAZO_DROP;
    supply->garbage += (int)pg_nazo_count_puyos(turn);
  } else {
    step.pivot = pg_nazo_fill(turn->pivot);
    step.second = pg_nazo_fill(turn->second);
    step.moves = (1U << pg_nazo_count_moves(turn)) - 1;
    supply->puyos[turn->pivot]++;
    supply->puyos[turn->second]++;
  }
  return step;
}

PgNazoPlan *
pg_nazo_plan_new(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  PgPuyoBitboard board;

  if (setup->rules.pop != PG_NAZO_POP || !pg_puyo_bitboard_load(&board, puzzle->grid))
    return NULL;

  PgNazoPlan *plan =
      g_aligned_alloc(1, sizeof(PgNazoPlan) + setup->n_turns * sizeof(Step), _Alignof(PgNazoPlan));
  PgNazoSupply supply = {.colors = list_colors(&board, setup)};

  pg_close_gaps(&board, pg_find_gaps(&board));
  plan->start = (PgNazoPosition){.board = board};
  plan->goal = setup->goal;
  plan->n_turns = setup->n_turns;
  for (guint i = setup->n_turns; i-- > 0;)
    plan->steps[i] = plan_step(&setup->turns[i], &supply);
  plan->within_reach = pg_nazo_is_within_reach(&plan->start, &supply, &plan->goal);
  return plan;
}

void
pg_nazo_plan_free(PgNazoPlan *plan)
{
  g_aligned_free(plan);
}

static inline PgNazoPosition
place(const PgNazoPosition *position, PgPlane tops, const Step *step, guint move)
{
  PgNazoPosition placed = *position;

  if (move == PG_NAZO_DROP) {
    pg_nazo_paint(&placed.board, &step->pivot, pg_nazo_find_drop(tops, step->turn));
  } else {
    pg_nazo_paint(&placed.board, &step->pivot, tops * pg_nazo_landings[move][0].plane);
    pg_nazo_paint(&placed.board, &step->second, tops * pg_nazo_landings[move][1].plane);
  }
  return placed;
}

static inline guint32
keep_worthwhile_moves(const PgNazoWalk *walk, const PgNazoPosition *position, guint turn,
                      guint32 moves)
{
  const PgNazoPlan *plan = walk->round->plan;
  const Step *step = &plan->steps[turn];

  moves &= step->moves;
  if (moves == 0 || step->turn->dropped != PG_CELL_EMPTY)
    return moves;

  if (turn < walk->round->n_fixed)
    moves &= 1U << walk->trail->moves[turn];
  moves &= pg_nazo_find_legal_moves(pg_nazo_find_tops(&position->board));
  return pg_nazo_keep_feasible_moves(&position->board, step->turn, &step->later, &plan->goal,
                                     moves);
}

/* Returns the moves that may pop something or meet the goal. The other moves only add pieces. */
static inline guint32
find_eventful_moves(const PgNazoPlan *plan, const PgNazoPosition *position, guint turn)
{
  const Step *step = &plan->steps[turn];

  /* The drawing may hold groups that are ready to pop, and some goals ask for no pop at all. */
  if (turn == 0 || pg_nazo_position_meets(position, (PgNazoPops){0}, &plan->goal))
    return step->moves;
  if (step->turn->dropped != PG_CELL_EMPTY)
    return 0;
  return pg_nazo_find_popping_moves(&position->board, &step->pivot, &step->second,
                                    step->turn->pivot == step->turn->second);
}

/* Nearly all the time goes into the last turn, so it skips the bookkeeping of the other turns. */
static void
walk_last_turn(PgNazoWalk *walk, const PgNazoPosition *position, guint turn)
{
  const PgNazoPlan *plan = walk->round->plan;
  PgPlane tops = pg_nazo_find_tops(&position->board);
  guint32 moves =
      keep_worthwhile_moves(walk, position, turn, find_eventful_moves(plan, position, turn));

  for (; moves != 0; moves &= moves - 1) {
    guint move = (guint)__builtin_ctz(moves);
    PgNazoPosition after = place(position, tops, &plan->steps[turn], move);
    PgNazoPops pops = pg_nazo_position_run(&after, &plan->goal);

    if (pg_nazo_position_meets(&after, pops, &plan->goal)) {
      pg_nazo_walk_set_move(walk, turn, move);
      pg_nazo_walk_add_solution(walk, turn + 1);
    }
  }
}

/* NOLINTBEGIN(misc-no-recursion): a few small frames for each turn. */
static void walk_from(PgNazoWalk *walk, const PgNazoPosition *position, guint turn);

static void
walk_turn(PgNazoWalk *walk, const PgNazoPosition *position, guint turn)
{
  const PgNazoPlan *plan = walk->round->plan;
  const Step *step = &plan->steps[turn];
  PgPlane tops = pg_nazo_find_tops(&position->board);
  guint32 eventful = find_eventful_moves(plan, position, turn);
  guint32 moves = keep_worthwhile_moves(walk, position, turn, step->moves);

  for (; moves != 0 && !walk->stopped; moves &= moves - 1) {
    guint move = (guint)__builtin_ctz(moves);
    PgNazoPosition after = place(position, tops, step, move);

    pg_nazo_walk_set_move(walk, turn, move);
    if (eventful & 1U << move) {
      PgNazoPops pops = pg_nazo_position_run(&after, &plan->goal);

      if (pg_nazo_position_meets(&after, pops, &plan->goal)) {
        pg_nazo_walk_add_solution(walk, turn + 1);
        continue;
      }
      if (!pg_nazo_is_within_reach(&after, &step->later, &plan->goal))
        continue;
    }
    if (!pg_nazo_is_dead(&after.board))
      walk_from(walk, &after, turn + 1);
  }
}

static void
walk_unless_known(PgNazoWalk *walk, const PgNazoPosition *position, guint turn)
{
  const PgNazoRound *round = walk->round;
  guint turns_left = round->plan->n_turns - turn;
  guint32 ending = round->endings != NULL ? round->endings[turn] : turn << 16 | turns_left;
  PgNazoKey key;
  PgNazoEntry *entry = pg_nazo_table_locate(round->table, position, turns_left, ending, &key);
  guint64 found_before = walk->found;
  guint64 count;

  /* The table holds no moves, so solutions that are to be kept are found again. */
  if (pg_nazo_entry_read(entry, &key, &count) && (count == 0 || !walk->keeping)) {
    pg_nazo_walk_add_count(walk, count);
    return;
  }

  walk_turn(walk, position, turn);
  if (!walk->stopped)
    pg_nazo_entry_write(entry, &key, walk->found - found_before);
}

static void
walk_from(PgNazoWalk *walk, const PgNazoPosition *position, guint turn)
{
  const PgNazoRound *round = walk->round;
  const PgNazoPlan *plan = round->plan;

  walk->work++;
  if (turn + 1 == plan->n_turns) {
    walk_last_turn(walk, position, turn);
    return;
  }

  if (++walk->n_positions % POLL_EVERY == 0)
    pg_nazo_walk_poll(walk);

  /* A fixed turn tries only one move, so its count is not the position's. */
  if (round->table != NULL && turn >= round->n_fixed)
    walk_unless_known(walk, position, turn);
  else
    walk_turn(walk, position, turn);
}
/* NOLINTEND(misc-no-recursion) */

void
pg_nazo_walk_fast(PgNazoWalk *walk)
{
  const PgNazoPlan *plan = walk->round->plan;

  if (plan->within_reach)
    walk_from(walk, &plan->start, 0);
}
