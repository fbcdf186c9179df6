/* Clues are first dropped one after another for as long as the rest reach the goal. That leaves
 * none to spare, but a smaller set may exist elsewhere.
 *
 * To rule that out, the search collects *gaps*: sets of clues without which all the others fail.
 * Any answer has a clue of every gap. So the smallest set that has one is tried, and if it fails,
 * it is filled up with clues that do not help, and what remains is a new gap. */
#include "kinds/position/fewest-clues.h"

#include "base/bits.h"

enum {
  NEAR_CLUES = 64, /* A set of this many is a word, with a bit for each. */
  WORK_TO_DROP = 4000000,
  WORK_TO_PROVE = 3000000,
};

/* The clues from which the answer is chosen, with their cells numbered anew. */
typedef struct {
  const PgCluesQuery *query;
  PgClues clues;
  PgClue *chosen;
  double *chances;
  gint64 work;
} Pool;

static void
pool_clear(Pool *pool)
{
  g_clear_pointer(&pool->clues.clues, g_free);
  g_clear_pointer(&pool->chosen, g_free);
  g_clear_pointer(&pool->chances, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pool, pool_clear)

static void
fill_pool(Pool *pool, const GArray *indexes)
{
  pool_clear(pool);
  pool->clues = *pool->query->clues;
  pool->clues.n_clues = indexes->len;
  pool->clues.clues = g_new(PgClue, indexes->len + 1);
  for (guint k = 0; k < indexes->len; k++)
    pool->clues.clues[k] = pool->query->clues->clues[g_array_index(indexes, guint32, k)];
  g_array_unref(pg_clues_renumber(&pool->clues));
  pool->chosen = g_new(PgClue, indexes->len + 1);
  pool->chances = g_new(double, pool->clues.n_cells + 1);
}

/* Whether the first `count` of the pool's chosen clues reach the goal. */
static gboolean
chosen_suffice(Pool *pool, guint count)
{
  PgClues subset = pool->clues;
  PgLayoutsDetails details;
  PgLayoutsVerdict verdict;

  subset.clues = pool->chosen;
  subset.n_clues = count;
  verdict = pg_layouts_count(&subset, pool->query->deadline, pool->chances, &details);
  pool->work += details.work + subset.n_cells / 4;
  if (pool->query->goal == PG_CLUES_CONFLICT)
    return verdict == PG_LAYOUTS_NONE;
  for (guint cell = 0; verdict == PG_LAYOUTS_FIT && cell <= subset.n_cells; cell++) {
    if (pg_chance_is_certain(pool->chances[cell]))
      return TRUE;
  }
  return FALSE;
}

/* Whether the pool's clues in `kept` reach the goal, without those from `first` up to `end`. */
static gboolean
suffice_without(Pool *pool, const GArray *kept, guint first, guint end)
{
  guint count = 0;

  for (guint i = 0; i < kept->len; i++) {
    if (i < first || i >= end)
      pool->chosen[count++] = pool->clues.clues[g_array_index(kept, guint32, i)];
  }
  return chosen_suffice(pool, count);
}

static gboolean
set_suffices(Pool *pool, guint64 set)
{
  guint count = 0;

  for (; set != 0; set &= set - 1)
    pool->chosen[count++] = pool->clues.clues[pg_lowest_bit(set)];
  return chosen_suffice(pool, count);
}

static gboolean
may_go_on(const Pool *pool, gint64 limit)
{
  return pool->work < limit && !pg_deadline_has_passed(pool->query->deadline);
}

/* Runs of clues are tried before single ones, and far ones before near ones. */
static void
drop_spare_clues(Pool *pool, GArray *kept)
{
  for (guint run = MAX(kept->len, 1); run > 0; run /= 2) {
    for (guint end = kept->len; end > 0 && may_go_on(pool, WORK_TO_DROP); end -= MIN(run, end)) {
      guint first = end - MIN(run, end);

      if (suffice_without(pool, kept, first, end))
        g_array_remove_range(kept, first, end - first);
    }
  }
}

/* Adds at most `room` clues to `set`, none of them `barred`, so that it has one of every gap. */
static gboolean
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than NEAR_CLUES. */
meet_gaps(Pool *pool, const GArray *gaps, guint64 *set, guint64 barred, guint room)
{
  guint64 narrowest = 0, apart = 0;
  guint n_apart = 0;

  pool->work += 1 + gaps->len / 16;
  for (guint k = 0; k < gaps->len; k++) {
    guint64 gap = g_array_index(gaps, guint64, k) & ~barred;

    if ((gap & *set) != 0)
      continue;
    /* Gaps that share no clue need one each. */
    if (gap == 0 || ((gap & apart) == 0 && ++n_apart > room))
      return FALSE;
    apart |= (gap & apart) == 0 ? gap : 0;
    if (narrowest == 0 || pg_bits_count(gap) < pg_bits_count(narrowest))
      narrowest = gap;
  }
  for (guint64 rest = narrowest; rest != 0 && pool->work < WORK_TO_PROVE; rest &= rest - 1) {
    guint64 clue = rest & -rest;

    *set |= clue;
    if (meet_gaps(pool, gaps, set, barred, room - 1))
      return TRUE;
    *set &= ~clue;
    barred |= clue;
  }
  return narrowest == 0;
}

/* `failing` does not reach the goal. The clues are added from `first` on, so that gaps differ. */
static guint64
find_gap(Pool *pool, guint64 failing, guint first)
{
  guint64 gap = 0;

  for (guint k = 0; k < pool->clues.n_clues; k++) {
    guint64 clue = G_GUINT64_CONSTANT(1) << (first + k) % pool->clues.n_clues;

    if ((failing & clue) == 0 && set_suffices(pool, failing | clue))
      gap |= clue;
    else
      failing |= clue;
  }
  return gap;
}

/* Replaces `kept` if a smaller set reaches the goal. */
static void
look_for_fewer(Pool *pool, GArray *kept)
{
  g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(guint64));
  gint64 limit = MIN(WORK_TO_PROVE, *pool->query->work_left);

  pool->work = 0;
  for (guint size = 0; size < kept->len && may_go_on(pool, limit);) {
    guint64 set = 0;

    if (!meet_gaps(pool, gaps, &set, 0, size)) {
      size++;
    } else if (set_suffices(pool, set)) {
      g_array_set_size(kept, 0);
      for (; set != 0; set &= set - 1)
        g_array_append_vals(kept, &(guint32){pg_lowest_bit(set)}, 1);
    } else {
      g_array_append_vals(gaps, &(guint64){find_gap(pool, set, 7 * gaps->len)}, 1);
    }
  }
  *pool->query->work_left -= pool->work;
}

/* Returns up to `count` clues: without a total, those nearest to the seed. */
static GArray *
list_candidates(const PgCluesQuery *query, guint count)
{
  GArray *near = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  if (query->clues->has_total) {
    for (guint32 k = 0; k < query->clues->n_clues; k++) {
      if (query->clues->clues[k].n_cells > 0)
        g_array_append_val(near, k);
    }
    return near;
  }
  g_array_append_vals(near, &(guint32){query->seed}, 1);
  g_hash_table_add(seen, GUINT_TO_POINTER(query->seed));
  for (guint k = 0; k < near->len; k++) {
    const PgClue *clue = &query->clues->clues[g_array_index(near, guint32, k)];

    for (int i = 0; i < clue->n_cells; i++) {
      const PgCellClues *others = &query->index[clue->cells[i]];

      for (int j = 0; j < others->n_clues && near->len < count; j++) {
        if (g_hash_table_add(seen, GUINT_TO_POINTER(others->clues[j])))
          g_array_append_vals(near, &others->clues[j], 1);
      }
    }
  }
  return near;
}

GArray *
pg_fewest_clues(const PgCluesQuery *query)
{
  g_auto(Pool) pool = {query};
  g_autoptr(GArray) candidates = NULL;
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(guint32));

  for (guint count = NEAR_CLUES;; count *= 4) {
    g_clear_pointer(&candidates, g_array_unref);
    candidates = list_candidates(query, count);
    fill_pool(&pool, candidates);
    for (guint32 k = kept->len; k < candidates->len; k++)
      g_array_append_val(kept, k);
    if (candidates->len != count || suffice_without(&pool, kept, 0, 0))
      break;
  }
  drop_spare_clues(&pool, kept);
  if (candidates->len <= NEAR_CLUES)
    look_for_fewer(&pool, kept);
  for (guint i = 0; i < kept->len; i++)
    g_array_index(kept, guint32, i) =
        g_array_index(candidates, guint32, g_array_index(kept, guint32, i));
  return kept;
}
