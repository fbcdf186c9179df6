#include "puyo/nazo/solver.h"

#include "core/parallel.h"
#include "puyo/nazo/table.h"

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
  guint digits = walk->part;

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
  PgNazoSearch search;
  PgProgress *progress;
  guint n_parts;
  int n_done;
} Job;

/* A longer search gets more parts, to keep the threads even and the progress moving. */
static void
cut_into_parts(Job *job)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(job->search.puzzle);
  guint most_parts = setup->n_turns <= 6 ? 500 : 20000;

  job->n_parts = 1;
  for (guint turn = 0; turn + 3 < setup->n_turns; turn++) {
    guint n_parts = job->n_parts * pg_nazo_count_moves(&setup->turns[turn]);

    if (n_parts > most_parts)
      break;
    job->n_parts = n_parts;
    job->search.n_fixed = turn + 1;
  }
}

static gboolean
gives_up_in_part(guint part, gpointer data)
{
  Job *job = data;
  guint64 found;

  if (!walk_part(&job->search, part, &found))
    return TRUE;

  pg_progress_set(job->progress, (guint64)g_atomic_int_add(&job->n_done, 1) + 1, job->n_parts);
  return FALSE;
}

void
pg_nazo_solve(const PgPuzzle *puzzle, const PgEffort *effort, PgNazoSolutions *solutions)
{
  PgDeadline deadline = pg_deadline_start(effort);
  g_autoptr(PgNazoTable) table = pg_nazo_table_new(puzzle, PG_NAZO_TABLE_LARGE);
  Job job = {
      .search = {.puzzle = puzzle, .deadline = &deadline, .solutions = solutions, .table = table},
      .progress = effort->progress,
  };

  job.search.plan = pg_nazo_plan_new(puzzle);
  cut_into_parts(&job);
  pg_nazo_solutions_begin(solutions, job.n_parts);

  gboolean complete =
      pg_find_first(0, job.n_parts, effort->threads, gives_up_in_part, &job) == job.n_parts;
  if (complete)
    pg_progress_set(effort->progress, 1, 1);
  pg_nazo_solutions_end(solutions, complete);
  g_clear_pointer(&job.search.plan, pg_nazo_plan_free);
}
