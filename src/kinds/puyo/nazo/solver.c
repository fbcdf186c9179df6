#include "kinds/puyo/nazo/solver.h"

#include "base/parallel.h"
#include "kinds/puyo/nazo/table.h"

/* These constants are numbers of turns. */
enum {
  QUICK_TURNS = 6, /* A puzzle this short takes seconds at most, so it has only one round. */
  FIRST_ROUND = 4,
  LAST_SMALL_STEP = 8, /* Later rounds double in length, since an open field never gets to them. */
};

/* The part's number has a digit for each fixed turn, which is that turn's move. */
static void
fix_moves(PgNazoWalk *walk)
{
  const PgPuyoTurn *turns = pg_puyo_get_setup(walk->round->puzzle)->turns;
  guint digits = walk->part - walk->round->first_part;

  for (guint turn = walk->round->n_fixed; turn-- > 0;) {
    guint n_moves = pg_nazo_count_moves(&turns[turn]);
    guint move = digits % n_moves;

    walk->trail->moves[turn] = (guint8)move;
    if (move > 0)
      walk->shortest = MAX(walk->shortest, turn + 1);
    digits /= n_moves;
  }
}

/* Returns whether the walk left nothing untried. */
static gboolean
walk_part(const PgNazoRound *round, guint part, guint64 *found, guint64 *work)
{
  PgNazoTrail trail; /* The trail is too large to zero for every small puzzle. */
  PgNazoWalk walk = {
      .round = round,
      .part = part,
      .shortest = round->shortest,
      .keeping = round->solutions != NULL,
      .stopped = pg_deadline_has_passed(round->deadline),
      .trail = &trail,
  };

  trail.n_stored = 0;
  fix_moves(&walk);
  if (round->plan != NULL)
    pg_nazo_walk_fast(&walk);
  else
    pg_nazo_walk_plain(&walk);
  pg_nazo_walk_report_count(&walk);
  *found = walk.found;
  *work += walk.work;
  return !walk.stopped;
}

gboolean
pg_nazo_round_search(PgNazoRound *round, guint64 *found, guint64 *work)
{
  round->plan = pg_nazo_plan_new(round->puzzle);
  gboolean complete = walk_part(round, 0, found, work);
  g_clear_pointer(&round->plan, pg_nazo_plan_free);
  return complete;
}

PgNazoCount
pg_nazo_round_count(PgNazoRound *round)
{
  guint64 found, work = 0;

  round->enough = 2;
  gboolean complete = pg_nazo_round_search(round, &found, &work);

  if (found > 1)
    return PG_NAZO_SEVERAL;
  if (!complete)
    return PG_NAZO_UNKNOWN;
  return found == 1 ? PG_NAZO_ONE : PG_NAZO_NONE;
}

PgNazoCount
pg_nazo_count(const PgPuzzle *puzzle, const PgDeadline *deadline)
{
  g_autoptr(PgNazoTable) table = pg_nazo_table_new(puzzle, PG_NAZO_TABLE_SMALL);
  PgNazoRound round = {.puzzle = puzzle, .deadline = deadline, .table = table};

  return pg_nazo_round_count(&round);
}

typedef struct {
  GArray *rounds; /* PgNazoRounds, which own their puzzles and plans. */
  PgProgress *progress;
  guint n_parts;
  int n_done; /* The finished parts of the last round. The other rounds are too small to count. */
} Solver;

/* Returns the number of parts. A longer round gets more parts, which keeps the threads evenly
 * loaded and the progress moving. */
static guint
cut_into_parts(PgNazoRound *round)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(round->puzzle);
  guint most_parts = setup->n_turns <= QUICK_TURNS ? 500 : 20000;
  guint n_parts = 1;

  for (guint turn = 0; turn + 3 < setup->n_turns; turn++) {
    guint more = n_parts * pg_nazo_count_moves(&setup->turns[turn]);

    if (more > most_parts)
      break;
    n_parts = more;
    round->n_fixed = turn + 1;
  }
  return n_parts;
}

/* One walk over many turns could spend all its time after a bad first move, and never try the move
 * that wins at once. So the first turns are searched by themselves beforehand. */
static void
plan_rounds(Solver *solver, const PgPuzzle *puzzle, PgNazoRound round)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(puzzle);
  guint n_turns = setup.n_turns;
  guint length = n_turns <= QUICK_TURNS ? n_turns : FIRST_ROUND;

  while (round.shortest <= n_turns) {
    setup.n_turns = MIN(length, n_turns);
    round.puzzle = pg_puyo_with_setup(puzzle, &setup);
    round.plan = pg_nazo_plan_new(round.puzzle);
    round.first_part = solver->n_parts;
    round.n_fixed = 0;
    solver->n_parts += cut_into_parts(&round);
    g_array_append_val(solver->rounds, round);

    round.shortest = setup.n_turns + 1;
    length += length < LAST_SMALL_STEP ? 1 : length;
  }
}

static void
clear_round(gpointer data)
{
  PgNazoRound *round = data;

  pg_puzzle_unref((PgPuzzle *)round->puzzle);
  g_clear_pointer(&round->plan, pg_nazo_plan_free);
}

static gboolean
gives_up_in_part(guint part, gpointer data)
{
  Solver *solver = data;
  const PgNazoRound *last = &g_array_index(solver->rounds, PgNazoRound, solver->rounds->len - 1);
  const PgNazoRound *round = last;
  guint64 found, work = 0;

  while (round->first_part > part)
    round--;
  if (!walk_part(round, part, &found, &work))
    return TRUE;

  if (round == last)
    pg_progress_set(solver->progress, (guint64)g_atomic_int_add(&solver->n_done, 1) + 1,
                    solver->n_parts - last->first_part);
  return FALSE;
}

/* `enough` is as in PgNazoRound. */
static void
solve(const PgPuzzle *puzzle, const PgSearchLimits *limits, guint64 enough,
      PgNazoSolutions *solutions)
{
  PgDeadline deadline = pg_deadline_start(limits);
  g_autoptr(PgNazoTable) table = pg_nazo_table_new(puzzle, PG_NAZO_TABLE_LARGE);
  g_autoptr(GArray) rounds = g_array_new(FALSE, FALSE, sizeof(PgNazoRound));
  Solver solver = {.rounds = rounds, .progress = limits->progress};

  g_array_set_clear_func(rounds, clear_round);
  plan_rounds(&solver, puzzle,
              (PgNazoRound){
                  .deadline = &deadline, .solutions = solutions, .enough = enough, .table = table});
  pg_nazo_solutions_begin(solutions, solver.n_parts);

  gboolean complete = pg_find_first(0, solver.n_parts, limits->threads, gives_up_in_part,
                                    &solver) == solver.n_parts;
  if (complete)
    pg_progress_set(limits->progress, 1, 1);
  pg_nazo_solutions_end(solutions, complete);
}

void
pg_nazo_solve(const PgPuzzle *puzzle, const PgSearchLimits *limits, PgNazoSolutions *solutions)
{
  solve(puzzle, limits, 0, solutions);
}

void
pg_nazo_solve_first(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                    PgNazoSolutions *solutions)
{
  solve(puzzle, limits, 1, solutions);
}
