#include "kinds/mines/chords/dominance.h"

#include "base/bits.h"
#include "base/parallel.h"

/* Returns an upper bound on how many separate groups of later chords can hold `ports`. The ports
 * are covered greedily with sets in which all are linked to each other, and the sets are
 * counted. */
static inline int
count_separate(guint64 ports, const guint64 *linked)
{
  int count = 0;

  for (; ports != 0; count++)
    for (guint64 fitting = ports; fitting != 0; fitting &= ports) {
      ports &= ~(fitting & -fitting);
      fitting &= linked[pg_lowest_bit(fitting)];
    }
  return count;
}

/* Returns the most clicks that `a` can lose by lacking `group`. A group of `a` can substitute, at
 * one click for each later group that it fails to join, and one more if it is used twice. */
static inline int
loss_without(const PgChordState *a, guint64 group, guint64 *substituted, const guint64 *linked)
{
  int least = G_MAXINT;
  guint64 best = 0;

  for (guint i = 0; i < a->n_groups; i++) {
    if (!(a->groups[i] & group))
      continue;

    int loss = (int)(*substituted >> i & 1) + count_separate(group & ~a->groups[i], linked);

    if (loss < least || (loss == least && a->groups[i] == group)) {
      least = loss;
      best = (guint64)1 << i;
    }
  }
  if (least > 0) {
    int alone = count_separate(group, linked);

    if (alone <= least)
      return alone;
  }
  *substituted |= best;
  return least;
}

/* Counts the bonuses of `b` for which `a` has no bonus that is as good. */
static inline int
count_unmatched_bonuses(guint64 a, guint64 b, const guint64 *as_good)
{
  guint64 spare = a & ~b;
  int count = 0;

  for (guint64 rest = b & ~a; rest != 0; rest &= rest - 1) {
    guint64 matches = as_good[pg_lowest_bit(rest)] & spare;

    spare ^= matches & -matches;
    count += matches == 0;
  }
  return count;
}

gboolean
pg_chord_state_dominates(const PgChordState *a, const PgChordState *b,
                         const PgChordRelations *relations)
{
  int lead =
      b->cost - a->cost - count_unmatched_bonuses(a->bonuses, b->bonuses, relations->as_good);
  guint64 substituted = 0;

  for (guint i = 0; i < b->n_groups && lead >= 0; i++)
    lead -= loss_without(a, b->groups[i], &substituted, relations->linked);
  return lead >= 0;
}

/* Nearly all the time of a proof goes into asking whether any kept state dominates a new one. So
 * the kept states are also stored bit-sliced: a block of states has a word for each bonus and port,
 * with a bit in it for each state. Adding up such words rules out a whole block at a time, and only
 * the few states that pass get the full test. */

enum {
  LANE_WORDS = 2,
  BLOCK_STATES = LANE_WORDS * 64,
  DIGITS = 5, /* The binary digits of a sum. A sum that overflows only costs a full test. */
  MAX_SUM = (1 << DIGITS) - 1,
  GROUP_SLOTS = 6, /* A state's first groups have a slot each, and the rest share the last. */
  BIT_COUNTS = 64,
  BATCH = 1024, /* How many states are pruned at a time. A thread takes a CHUNK of them. */
  CHUNK = 32,
};

/* Lanes hold a bit for each state of a block. Operators work on all the words at once. */
typedef guint64 Lanes __attribute__((vector_size(LANE_WORDS * 8), aligned(8)));

typedef struct {
  Lanes cost[DIGITS]; /* Each state's cost above that of the cheapest state. */
  Lanes used;
  Lanes bonuses[PG_FRONT_BITS];
  Lanes ports[PG_FRONT_BITS][GROUP_SLOTS];
} Block;

struct PgChordPruner {
  guint threads;
  gint64 work_left;
  const PgDeadline *deadline;
  GArray *blocks, *order, *starts;

  /* The remaining fields belong to one call of pg_chord_pruner_run(). */
  const PgChordState *states;
  const PgChordRelations *relations;
  PgChordState *kept;
  guint n_kept;
  int least_cost;
  guint batch_start, batch_end;
  guint settled_blocks; /* How many blocks were full before the batch. */
  int batch_work;       /* Threads add to this atomically. */
  guint8 dominated[BATCH];
};

static inline void
add_ones(Lanes sum[DIGITS], Lanes ones)
{
  Lanes twos = sum[0] & ones;
  Lanes fours = sum[1] & twos;
  Lanes eights = sum[2] & fours;

  sum[4] ^= sum[3] & eights;
  sum[3] ^= eights;
  sum[2] ^= fours;
  sum[1] ^= twos;
  sum[0] ^= ones;
}

/* Returns the states that have no untaken group with all of `ports`. In each other state, such a
 * group is marked as taken. The loops are unrolled so that the arrays can stay in registers. */
static inline Lanes
find_unmatched(const Block *block, guint64 ports, Lanes taken[GROUP_SLOTS])
{
  Lanes fits[GROUP_SLOTS];
  Lanes unmatched = block->used;

#pragma GCC unroll 8
  for (int slot = 0; slot < GROUP_SLOTS; slot++)
    fits[slot] = ~taken[slot];
  for (; ports != 0; ports &= ports - 1) {
    const Lanes *holders = block->ports[pg_lowest_bit(ports)];

#pragma GCC unroll 8
    for (int slot = 0; slot < GROUP_SLOTS; slot++)
      fits[slot] &= holders[slot];
  }
#pragma GCC unroll 8
  for (int slot = 0; slot < GROUP_SLOTS; slot++) {
    if (slot < GROUP_SLOTS - 1)
      taken[slot] |= fits[slot] & unmatched;
    unmatched &= ~fits[slot];
  }
  return unmatched;
}

static inline Lanes
find_above(const Lanes sum[DIGITS], guint64 limit)
{
  Lanes above = {0};

#pragma GCC unroll 8
  for (int digit = 0; digit < DIGITS; digit++) {
    guint64 clear = (limit >> digit & 1) - 1;

    above = (sum[digit] & above) | ((sum[digit] | above) & clear);
  }
  return above;
}

/* Returns the states whose lead in cost seems to cover all that `state` has and they lack. */
static inline Lanes
find_likely_dominators(const Block *block, const PgChordState *state, guint cost,
                       const guint64 *as_good)
{
  Lanes sum[DIGITS] = {block->cost[0], block->cost[1], block->cost[2], block->cost[3],
                       block->cost[4]};
  Lanes taken[GROUP_SLOTS] = {0};

  for (guint64 rest = state->bonuses; rest != 0; rest &= rest - 1) {
    Lanes matched = block->bonuses[pg_lowest_bit(rest)];

    for (guint64 others = as_good[pg_lowest_bit(rest)] & ~state->bonuses; others != 0;
         others &= others - 1)
      matched |= block->bonuses[pg_lowest_bit(others)];
    add_ones(sum, ~matched);
  }

  Lanes likely = block->used & ~find_above(sum, cost);

  for (guint i = 0; i < state->n_groups && (likely[0] | likely[1]) != 0; i++) {
    add_ones(sum, find_unmatched(block, state->groups[i], taken));
    likely &= ~find_above(sum, cost);
  }
  return likely;
}

/* Tries blocks [from, to), the latest first, since a dominating state is usually close in cost. */
static gboolean
is_dominated(const PgChordPruner *pruner, const PgChordState *state, guint from, guint to,
             guint *work)
{
  guint cost = MIN(state->cost - pruner->least_cost, MAX_SUM);

  for (guint i = to; i-- > from;) {
    const Block *block = &g_array_index(pruner->blocks, Block, i);
    Lanes likely = find_likely_dominators(block, state, cost, pruner->relations->as_good);

    ++*work;
    for (guint word = 0; word < LANE_WORDS; word++) {
      const PgChordState *kept = pruner->kept + i * BLOCK_STATES + word * 64;

      for (guint64 rest = likely[word]; rest != 0; rest &= rest - 1) {
        ++*work;
        if (pg_chord_state_dominates(&kept[pg_lowest_bit(rest)], state, pruner->relations))
          return TRUE;
      }
    }
  }
  return FALSE;
}

static inline void
set_lane(Lanes *words, guint stride, guint64 which, guint lane)
{
  for (; which != 0; which &= which - 1)
    words[pg_lowest_bit(which) * stride][lane / 64] |= (guint64)1 << lane % 64;
}

static void
keep(PgChordPruner *pruner, const PgChordState *state)
{
  guint lane = pruner->n_kept % BLOCK_STATES;

  if (lane == 0)
    g_array_set_size(pruner->blocks, pruner->blocks->len + 1);

  Block *block = &g_array_index(pruner->blocks, Block, pruner->blocks->len - 1);

  for (guint i = 0; i < state->n_groups; i++)
    set_lane(&block->ports[0][0] + MIN(i, GROUP_SLOTS - 1), GROUP_SLOTS, state->groups[i], lane);
  set_lane(&block->used, 1, 1, lane);
  set_lane(block->cost, 1, MIN(state->cost - pruner->least_cost, MAX_SUM), lane);
  set_lane(block->bonuses, 1, state->bonuses, lane);
  pruner->kept[pruner->n_kept++] = *state;
}

static guint
rank(const PgChordPruner *pruner, const PgChordState *state)
{
  return (state->cost - pruner->least_cost) * BIT_COUNTS + BIT_COUNTS - 1 -
         MIN(state->n_bits, BIT_COUNTS - 1);
}

/* Sorts by cost and then by most bits set, so that a state comes after those that dominate it. */
static void
sort(PgChordPruner *pruner, guint n_states)
{
  int most_cost = G_MININT;

  pruner->least_cost = G_MAXINT;
  for (guint i = 0; i < n_states; i++) {
    pruner->least_cost = MIN(pruner->least_cost, pruner->states[i].cost);
    most_cost = MAX(most_cost, pruner->states[i].cost);
  }
  g_array_set_size(pruner->order, n_states);
  g_array_set_size(pruner->starts, 0);
  g_array_set_size(pruner->starts, (most_cost - pruner->least_cost + 1) * BIT_COUNTS + 1);

  guint *starts = &g_array_index(pruner->starts, guint, 0);

  for (guint i = 0; i < n_states; i++)
    starts[rank(pruner, &pruner->states[i]) + 1]++;
  for (guint i = 1, total = 0; i < pruner->starts->len; i++)
    starts[i] = total += starts[i];
  for (guint i = 0; i < n_states; i++)
    g_array_index(pruner->order, guint, starts[rank(pruner, &pruner->states[i])]++) = i;
}

static const PgChordState *
nth_state(const PgChordPruner *pruner, guint n)
{
  return &pruner->states[g_array_index(pruner->order, guint, n)];
}

static void
prune_chunk(guint chunk, gpointer data)
{
  PgChordPruner *pruner = data;
  guint start = pruner->batch_start + chunk * CHUNK;
  guint work = 0;

  for (guint i = start; i < MIN(start + CHUNK, pruner->batch_end); i++)
    pruner->dominated[i - pruner->batch_start] =
        is_dominated(pruner, nth_state(pruner, i), 0, pruner->settled_blocks, &work);
  g_atomic_int_add(&pruner->batch_work, work);
}

/* The threads compare the batch with the blocks that were already full, and the other comparisons
 * are made in order. A single thread takes the same steps, so that it counts the same work. */
static void
prune_batch(PgChordPruner *pruner)
{
  gboolean shared = pruner->n_kept >= 2 * BATCH;
  guint work = 0;

  pruner->batch_work = 0;
  pruner->settled_blocks = shared ? pruner->n_kept / BLOCK_STATES : 0;
  if (shared)
    pg_parallel_for(BATCH / CHUNK, MIN(pruner->threads, pruner->n_kept / BATCH), pruner->deadline,
                    prune_chunk, pruner);
  for (guint i = pruner->batch_start; i < pruner->batch_end; i++) {
    const PgChordState *state = nth_state(pruner, i);

    if (!(shared && pruner->dominated[i - pruner->batch_start]) &&
        !is_dominated(pruner, state, pruner->settled_blocks, pruner->blocks->len, &work))
      keep(pruner, state);
  }
  pruner->work_left -= work + pruner->batch_work + 2 * (pruner->batch_end - pruner->batch_start);
}

guint
pg_chord_pruner_run(PgChordPruner *pruner, const PgChordState *states, guint n_states,
                    const PgChordRelations *relations, PgChordState *kept)
{
  pruner->states = states;
  pruner->relations = relations;
  pruner->kept = kept;
  pruner->n_kept = 0;
  g_array_set_size(pruner->blocks, 0);
  sort(pruner, n_states);
  for (guint start = 0; start < n_states; start += BATCH) {
    if (pruner->work_left < 0 || pg_deadline_has_passed(pruner->deadline))
      return 0;
    pruner->batch_start = start;
    pruner->batch_end = MIN(start + BATCH, n_states);
    prune_batch(pruner);
  }
  return pruner->n_kept;
}

PgChordPruner *
pg_chord_pruner_new(gint64 max_work, guint threads, const PgDeadline *deadline)
{
  PgChordPruner *pruner = g_new0(PgChordPruner, 1);

  pruner->work_left = max_work;
  pruner->threads = threads;
  pruner->deadline = deadline;
  pruner->blocks = g_array_new(FALSE, TRUE, sizeof(Block));
  pruner->order = g_array_new(FALSE, FALSE, sizeof(guint));
  pruner->starts = g_array_new(FALSE, TRUE, sizeof(guint));
  return pruner;
}

void
pg_chord_pruner_free(PgChordPruner *pruner)
{
  g_array_unref(pruner->blocks);
  g_array_unref(pruner->order);
  g_array_unref(pruner->starts);
  g_free(pruner);
}
