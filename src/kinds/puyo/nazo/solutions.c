/* Records the solutions that the walks find (walk.h), for others to read (solver.h). */
#include "kinds/puyo/nazo/walk.h"

/* The solutions are the leaves of a tree of moves. Long ones differ only near their ends, so the
 * tree is far smaller than a list. */
typedef struct {
  guint parent;
  guint8 move;
} Node;

typedef struct {
  guint part;
  guint length;
  guint last_node;
} Solution;

struct PgNazoSolutions {
  GMutex lock;
  guint64 count;
  gboolean complete;
  GArray *nodes;
  GArray *kept;

  /* Threads fill their parts at the same time, but the solutions to keep are the first in the order
   * of the parts. Solutions of parts after `last_part` are dropped when the search ends. */
  guint *n_in_part;
  guint last_part;
  guint n_to_last_part;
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

PgNazoSolutions *
pg_nazo_solutions_new(void)
{
  PgNazoSolutions *solutions = g_new0(PgNazoSolutions, 1);

  g_mutex_init(&solutions->lock);
  solutions->nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  solutions->kept = g_array_new(FALSE, FALSE, sizeof(Solution));
  return solutions;
}

void
pg_nazo_solutions_free(PgNazoSolutions *solutions)
{
  g_mutex_clear(&solutions->lock);
  g_array_unref(solutions->nodes);
  g_array_unref(solutions->kept);
  g_free(solutions->n_in_part);
  g_free(solutions);
}

guint64
pg_nazo_solutions_get_count(PgNazoSolutions *solutions)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  return solutions->count;
}

guint
pg_nazo_solutions_get_n_kept(PgNazoSolutions *solutions)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  return MIN(solutions->kept->len, PG_NAZO_MAX_KEPT);
}

gboolean
pg_nazo_solutions_are_complete(PgNazoSolutions *solutions)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  return solutions->complete;
}

GArray *
pg_nazo_solutions_dup_moves(PgNazoSolutions *solutions, guint index)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  g_return_val_if_fail(index < solutions->kept->len, NULL);

  Solution solution = g_array_index(solutions->kept, Solution, index);
  GArray *moves = g_array_sized_new(FALSE, FALSE, sizeof(PgPuyoMove), solution.length);
  guint at = solution.last_node;

  g_array_set_size(moves, solution.length);
  for (guint turn = solution.length; turn-- > 0;) {
    Node node = g_array_index(solutions->nodes, Node, at);

    g_array_index(moves, PgPuyoMove, turn) = pg_nazo_get_move(node.move);
    at = node.parent;
  }
  return moves;
}

static gboolean
has_moves(const PgNazoSolutions *solutions, Solution solution, const GArray *moves)
{
  guint at = solution.last_node;

  if (solution.length != moves->len)
    return FALSE;
  for (guint turn = solution.length; turn-- > 0;) {
    Node node = g_array_index(solutions->nodes, Node, at);
    PgPuyoMove kept = pg_nazo_get_move(node.move);
    PgPuyoMove wanted = g_array_index(moves, PgPuyoMove, turn);

    if (kept.direction != wanted.direction || kept.column != wanted.column)
      return FALSE;
    at = node.parent;
  }
  return TRUE;
}

gboolean
pg_nazo_solutions_find(PgNazoSolutions *solutions, const GArray *moves, guint *index)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  for (guint i = 0; i < MIN(solutions->kept->len, PG_NAZO_MAX_KEPT); i++) {
    if (has_moves(solutions, g_array_index(solutions->kept, Solution, i), moves)) {
      *index = i;
      return TRUE;
    }
  }
  return FALSE;
}

void
pg_nazo_solutions_begin(PgNazoSolutions *solutions, guint n_parts)
{
  g_return_if_fail(solutions->n_in_part == NULL);

  solutions->n_in_part = g_new0(guint, n_parts);
  solutions->last_part = n_parts - 1;
}

static gboolean
raise_count(PgNazoSolutions *solutions, guint64 count)
{
  solutions->count += MIN(count, G_MAXINT64 - solutions->count);
  return solutions->count < G_MAXINT64;
}

static gboolean
make_room(PgNazoSolutions *solutions, guint part)
{
  if (solutions->n_to_last_part >= PG_NAZO_MAX_KEPT && part >= solutions->last_part)
    return FALSE;

  solutions->n_in_part[part]++;
  solutions->n_to_last_part++;
  while (solutions->n_to_last_part - solutions->n_in_part[solutions->last_part] >= PG_NAZO_MAX_KEPT)
    solutions->n_to_last_part -= solutions->n_in_part[solutions->last_part--];
  return TRUE;
}

/* Counts a solution of `length` moves, and keeps it unless enough solutions come before it in this
 * part and the earlier ones. Returns whether it was kept. */
static gboolean
add_solution(PgNazoSolutions *solutions, guint part, PgNazoTrail *trail, guint length)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  raise_count(solutions, 1);
  if (!make_room(solutions, part))
    return FALSE;

  for (guint turn = trail->n_stored; turn < length; turn++) {
    Node node = {turn > 0 ? trail->nodes[turn - 1] : 0, trail->moves[turn]};

    trail->nodes[turn] = solutions->nodes->len;
    g_array_append_val(solutions->nodes, node);
  }
  trail->n_stored = length;

  Solution solution = {part, length, trail->nodes[length - 1]};
  g_array_append_val(solutions->kept, solution);
  return TRUE;
}

static int
compare_parts(gconstpointer a, gconstpointer b)
{
  return (int)((const Solution *)a)->part - (int)((const Solution *)b)->part;
}

void
pg_nazo_solutions_end(PgNazoSolutions *solutions, gboolean complete)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solutions->lock);

  /* The sort is stable, and each part found its own solutions in order. */
  g_array_sort(solutions->kept, compare_parts);
  g_array_set_size(solutions->kept, MIN(solutions->kept->len, PG_NAZO_MAX_KEPT));
  solutions->complete = complete;
}

void
pg_nazo_walk_add_count(PgNazoWalk *walk, guint64 count)
{
  if (!g_uint64_checked_add(&walk->found, walk->found, count)) {
    walk->found = G_MAXUINT64;
    walk->stopped = TRUE;
  }
  if (walk->round->enough > 0 && walk->found >= walk->round->enough)
    walk->stopped = TRUE;
}

void
pg_nazo_walk_add_solution(PgNazoWalk *walk, guint length)
{
  if (length < walk->shortest)
    return;

  pg_nazo_walk_add_count(walk, 1);
  if (walk->keeping) {
    walk->keeping = add_solution(walk->round->solutions, walk->part, walk->trail, length);
    walk->reported++;
  }
}

void
pg_nazo_walk_report_count(PgNazoWalk *walk)
{
  PgNazoSolutions *solutions = walk->round->solutions;

  if (solutions == NULL || walk->reported == walk->found)
    return;

  g_mutex_lock(&solutions->lock);
  if (!raise_count(solutions, walk->found - walk->reported))
    walk->stopped = TRUE;
  g_mutex_unlock(&solutions->lock);
  walk->reported = walk->found;
}

void
pg_nazo_walk_poll(PgNazoWalk *walk)
{
  pg_nazo_walk_report_count(walk);
  if (pg_deadline_has_passed(walk->round->deadline))
    walk->stopped = TRUE;
}
