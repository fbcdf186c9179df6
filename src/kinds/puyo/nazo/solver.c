#include "kinds/puyo/nazo/solver.h"

#include "base/parallel.h"
#include "kinds/puyo/nazo/table.h"

/* Numbers of turns. */
enum {
  QUICK_TURNS = 6, /* So many are searched in seconds at most, and need no rounds. */
  FIRST_ROUND = 4,
  LAST_SMALL_STEP = 8, /* Later rounds double, since an open field never gets to them. */
};

PgPuyoMove
pg_nazo_get_move(guint number)
{
  int n = (int)number;

  if (n < PG_NAZO_FIRST_RIGHT)
    return (PgPuyoMove){PG_PUYO_UP, n - PG_NAZO_FIRST_UP};
  if (n < PG_NAZO_FIRST_DOWN)
    return (PgPuyoMove){PG_PUYO_RIGHT, n - PG_NAZO_FIRST_RIGHT};
  if (n < PG_NAZO_FIRST_LEFT)
    return (PgPuyoMove){PG_PUYO_DOWN, n - PG_NAZO_FIRST_DOWN};
  if (n < PG_NAZO_DROP)
    return (PgPuyoMove){PG_PUYO_LEFT, n - PG_NAZO_FIRST_LEFT + 1};
  return (PgPuyoMove){PG_PUYO_UNPLACED, 0};
}

void
pg_nazo_walk_add_count(PgNazoWalk *walk, guint64 count)
{
  if (!g_uint64_checked_add(&walk->found, walk->found, count)) {
    walk->found = G_MAXUINT64;
    walk->stopped = TRUE;
  }
  if (walk->search->enough > 0 && walk->found >= walk->search->enough)
    walk->stopped = TRUE;
}

void
pg_nazo_walk_add_solution(PgNazoWalk *walk, guint length)
{
  if (length < walk->shortest)
    return;

  pg_nazo_walk_add_count(walk, 1);
  if (walk->keeping) {
    walk->keeping = pg_nazo_solutions_add(walk->search->solutions, walk->part, walk->trail, length);
    walk->reported++;
  }
}

static void
report_count(PgNazoWalk *walk)
{
  PgNazoSolutions *solutions = walk->search->solutions;

  if (solutions == NULL || walk->reported == walk->found)
    return;

  if (!pg_nazo_solutions_add_unkept(solutions, walk->found - walk->reported))
    walk->stopped = TRUE;
  walk->reported = walk->found;
}

void
pg_nazo_walk_check_in(PgNazoWalk *walk)
{
  report_count(walk);
  if (pg_deadline_has_passed(walk->search->deadline))
    walk->stopped = TRUE;
}

/* The part's number has a digit for each fixed turn, which is that turn's move. */
static void
fix_moves(PgNazoWalk *walk)
{
  const PgPuyoTurn *turns = pg_puyo_get_setup(walk->search->puzzle)->turns;
  guint digits = walk->part - walk->search->first_part;

  for (guint turn = walk->search->n_fixed; turn-- > 0;) {
    guint n_moves = pg_nazo_count_moves(&turns[turn]);
    guint move = digits % n_moves;

    walk->trail->moves[turn] = (guint8)move;
    if (move > 0)
      walk->shortest = MAX(walk->shortest, turn + 1);
    digits /= n_moves;
  }
}

/* Returns whether it left nothing untried. */
static gboolean
walk_part(const PgNazoSearch *search, guint part, guint64 *found)
{
  PgNazoTrail trail; /* Too large to clear for every small puzzle. */
  PgNazoWalk walk = {
      .search = search,
      .part = part,
      .shortest = search->shortest,
      .keeping = search->solutions != NULL,
      .stopped = pg_deadline_has_passed(search->deadline),
      .trail = &trail,
  };

  trail.n_stored = 0;
  fix_moves(&walk);
  if (search->plan != NULL)
    pg_nazo_walk_fast(&walk);
  else
    pg_nazo_walk_plain(&walk);
  report_count(&walk);
  *found = walk.found;
  return !walk.stopped;
}

PgNazoCount
pg_nazo_search_count(PgNazoSearch *search)
{
  guint64 found;

  search->enough = 2;
  search->plan = pg_nazo_plan_new(search->puzzle);
  gboolean complete = walk_part(search, 0, &found);
  g_clear_pointer(&search->plan, pg_nazo_plan_free);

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
  PgNazoSearch search = {.puzzle = puzzle, .deadline = deadline, .table = table};

  return pg_nazo_search_count(&search);
}

typedef struct {
  GArray *rounds; /* PgNazoSearches, which own their puzzles and plans. */
  PgProgress *progress;
  guint n_parts;
  int n_done; /* Of the last round, beside which the others are small. */
} Job;

/* Returns their number. A longer search gets more, to keep the threads even and the progress
 * moving. */
static guint
cut_into_parts(PgNazoSearch *search)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(search->puzzle);
  guint most_parts = setup->n_turns <= QUICK_TURNS ? 500 : 20000;
  guint n_parts = 1;

  for (guint turn = 0; turn + 3 < setup->n_turns; turn++) {
    guint more = n_parts * pg_nazo_count_moves(&setup->turns[turn]);

    if (more > most_parts)
      break;
    n_parts = more;
    search->n_fixed = turn + 1;
  }
  return n_parts;
}

/* One walk over many turns could spend all its time after a bad first move, and never try the move
 * that wins at once. So the first turns are searched by themselves beforehand. */
static void
plan_rounds(Job *job, const PgPuzzle *puzzle, PgNazoSearch round)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(puzzle);
  guint n_turns = setup.n_turns;
  guint length = n_turns <= QUICK_TURNS ? n_turns : FIRST_ROUND;

  while (round.shortest <= n_turns) {
    setup.n_turns = MIN(length, n_turns);
    round.puzzle = pg_puyo_with_setup(puzzle, &setup);
    round.plan = pg_nazo_plan_new(round.puzzle);
    round.first_part = job->n_parts;
    round.n_fixed = 0;
    job->n_parts += cut_into_parts(&round);
    g_array_append_val(job->rounds, round);

    round.shortest = setup.n_turns + 1;
    length += length < LAST_SMALL_STEP ? 1 : length;
  }
}

static void
clear_round(gpointer data)
{
  PgNazoSearch *round = data;

  pg_puzzle_unref((PgPuzzle *)round->puzzle);
  g_clear_pointer(&round->plan, pg_nazo_plan_free);
}

static gboolean
gives_up_in_part(guint part, gpointer data)
{
  Job *job = data;
  const PgNazoSearch *last = &g_array_index(job->rounds, PgNazoSearch, job->rounds->len - 1);
  const PgNazoSearch *round = last;
  guint64 found;

  while (round->first_part > part)
    round--;
  if (!walk_part(round, part, &found))
    return TRUE;

  if (round == last)
    pg_progress_set(job->progress, (guint64)g_atomic_int_add(&job->n_done, 1) + 1,
                    job->n_parts - last->first_part);
  return FALSE;
}

void
pg_nazo_solve(const PgPuzzle *puzzle, const PgSearchLimits *limits, PgNazoSolutions *solutions)
{
  PgDeadline deadline = pg_deadline_start(limits);
  g_autoptr(PgNazoTable) table = pg_nazo_table_new(puzzle, PG_NAZO_TABLE_LARGE);
  g_autoptr(GArray) rounds = g_array_new(FALSE, FALSE, sizeof(PgNazoSearch));
  Job job = {.rounds = rounds, .progress = limits->progress};

  g_array_set_clear_func(rounds, clear_round);
  plan_rounds(&job, puzzle,
              (PgNazoSearch){.deadline = &deadline, .solutions = solutions, .table = table});
  pg_nazo_solutions_begin(solutions, job.n_parts);

  gboolean complete =
      pg_find_first(0, job.n_parts, limits->threads, gives_up_in_part, &job) == job.n_parts;
  if (complete)
    pg_progress_set(limits->progress, 1, 1);
  pg_nazo_solutions_end(solutions, complete);
}
