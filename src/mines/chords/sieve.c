/* Nearly all the time of a proof goes into asking whether any kept state dominates a new one. So
 * the kept states are also stored sideways, in blocks, with a word for each bonus and port and a
 * bit in it for each state. Adding such words up rules out a whole block at a time, and only the
 * few states that pass get the full test. */
#include "mines/chords/sieve.h"

#include "core/parallel.h"
#include "mines/bits.h"

enum {
  LANE_WORDS = 2,
  BLOCK_STATES = LANE_WORDS * 64,
  DIGITS = 4, /* Binary ones, of a sum. A sum that wraps round only costs a full test. */
  MAX_SUM = (1 << DIGITS) - 1,
  SHELVES = 4, /* A state's first groups have one each, and the rest share the last. */
  WEALTHS = 64,
  BATCH = 1024, /* States that threads share out between them. */
  SHARE = 32,
};

/* A bit for each state of a block. Operators work on all its words at once. */
typedef guint64 Lanes __attribute__((vector_size(LANE_WORDS * 8), aligned(8)));

typedef struct {
  Lanes cost[DIGITS]; /* Above the cheapest state's. */
  Lanes used;
  Lanes bonuses[PG_FRONT_BITS];
  Lanes ports[PG_FRONT_BITS][SHELVES];
} Block;

struct PgChordSieve {
  guint threads;
  const PgDeadline *deadline;
  GArray *blocks, *order, *starts;

  /* The run in progress. */
  const PgChordState *states;
  const guint64 *linked;
  PgChordState *kept;
  guint n_kept;
  int least_cost;
  guint batch_start, batch_end;
  guint settled_blocks; /* Those that were full before the batch. */
  guint8 dominated[BATCH];
};

/* At most this many separate groups of later chords can hold the ports: the number of sets, each
 * linked throughout, that cover them. */
static inline int
count_separate(guint64 ports, const guint64 *linked)
{
  int count = 0;

  for (; ports != 0; count++)
    for (guint64 fitting = ports; fitting != 0;) {
      guint64 port = fitting & -fitting;

      ports &= ~port;
      fitting &= linked[pg_lowest_bit(port)] & ~port;
    }
  return count;
}

/* The most that `a` can lose for want of a group with these ports. One of its own groups can stand
 * in, at a click for each later group that it fails to join, and one more if it stands in twice. */
static inline int
loss_without(const PgChordState *a, guint64 group, guint64 *standing_in, const guint64 *linked)
{
  int least = G_MAXINT;
  guint64 best = 0;

  for (guint i = 0; i < a->n_groups; i++) {
    if (!(a->groups[i] & group))
      continue;

    int loss = (int)(*standing_in >> i & 1) + count_separate(group & ~a->groups[i], linked);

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
  *standing_in |= best;
  return least;
}

gboolean
pg_chord_state_dominates(const PgChordState *a, const PgChordState *b, const guint64 *linked)
{
  int lead = b->cost - a->cost - (int)pg_bits_count(b->bonuses & ~a->bonuses);
  guint64 standing_in = 0;

  for (guint i = 0; i < b->n_groups && lead >= 0; i++)
    lead -= loss_without(a, b->groups[i], &standing_in, linked);
  return lead >= 0;
}

static inline void
add_ones(Lanes sum[DIGITS], Lanes ones)
{
  Lanes twos = sum[0] & ones;
  Lanes fours = sum[1] & twos;

  sum[3] ^= sum[2] & fours;
  sum[2] ^= fours;
  sum[1] ^= twos;
  sum[0] ^= ones;
}

/* The states with no group to spare that has all these ports. In the others, takes that group. */
static inline Lanes
find_unmatched(const Block *block, guint64 ports, Lanes taken[SHELVES])
{
  Lanes fits[SHELVES];
  Lanes unmatched = block->used;

#pragma GCC unroll 8
  for (int shelf = 0; shelf < SHELVES; shelf++)
    fits[shelf] = ~taken[shelf];
  for (; ports != 0; ports &= ports - 1)
#pragma GCC unroll 8
    for (int shelf = 0; shelf < SHELVES; shelf++)
      fits[shelf] &= block->ports[pg_lowest_bit(ports)][shelf];
#pragma GCC unroll 8
  for (int shelf = 0; shelf < SHELVES - 1; shelf++) {
    taken[shelf] |= fits[shelf] & unmatched;
    unmatched &= ~fits[shelf];
  }
  return unmatched & ~fits[SHELVES - 1];
}

/* The states whose lead covers a click for each bonus and each group of `state` that they lack. */
static inline Lanes
find_rivals(const Block *block, const PgChordState *state, guint64 cost)
{
  Lanes sum[DIGITS] = {block->cost[0], block->cost[1], block->cost[2], block->cost[3]};
  Lanes above = {0};
  Lanes taken[SHELVES] = {0};

  for (guint64 rest = state->bonuses; rest != 0; rest &= rest - 1)
    add_ones(sum, ~block->bonuses[pg_lowest_bit(rest)]);
  for (guint i = 0; i < state->n_groups; i++)
    add_ones(sum, find_unmatched(block, state->groups[i], taken));
#pragma GCC unroll 4
  for (int digit = 0; digit < DIGITS; digit++) {
    guint64 clear = (cost >> digit & 1) - 1;

    above = (sum[digit] & above) | ((sum[digit] | above) & clear);
  }
  return block->used & ~above;
}

/* Tries blocks [from, to), the latest first: a rival is most often close in cost. */
static gboolean
is_dominated(const PgChordSieve *sieve, const PgChordState *state, guint from, guint to)
{
  guint cost = MIN(state->cost - sieve->least_cost, MAX_SUM);

  for (guint i = to; i-- > from;) {
    Lanes rivals = find_rivals(&g_array_index(sieve->blocks, Block, i), state, cost);

    for (guint word = 0; word < LANE_WORDS; word++)
      for (guint64 rest = rivals[word]; rest != 0; rest &= rest - 1) {
        const PgChordState *rival =
            &sieve->kept[i * BLOCK_STATES + word * 64 + pg_lowest_bit(rest)];

        if (pg_chord_state_dominates(rival, state, sieve->linked))
          return TRUE;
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
keep(PgChordSieve *sieve, const PgChordState *state)
{
  guint lane = sieve->n_kept % BLOCK_STATES;

  if (lane == 0)
    g_array_set_size(sieve->blocks, sieve->blocks->len + 1);

  Block *block = &g_array_index(sieve->blocks, Block, sieve->blocks->len - 1);

  for (guint i = 0; i < state->n_groups; i++)
    set_lane(&block->ports[0][0] + MIN(i, SHELVES - 1), SHELVES, state->groups[i], lane);
  set_lane(&block->used, 1, 1, lane);
  set_lane(block->cost, 1, MIN(state->cost - sieve->least_cost, MAX_SUM), lane);
  set_lane(block->bonuses, 1, state->bonuses, lane);
  sieve->kept[sieve->n_kept++] = *state;
}

static guint
rank(const PgChordSieve *sieve, const PgChordState *state)
{
  return (state->cost - sieve->least_cost) * WEALTHS + WEALTHS - 1 -
         MIN(state->wealth, WEALTHS - 1);
}

/* Cheapest first and then wealthiest, so that a state comes after those that dominate it. */
static void
sort(PgChordSieve *sieve, guint n_states)
{
  int most_cost = G_MININT;

  sieve->least_cost = G_MAXINT;
  for (guint i = 0; i < n_states; i++) {
    sieve->least_cost = MIN(sieve->least_cost, sieve->states[i].cost);
    most_cost = MAX(most_cost, sieve->states[i].cost);
  }
  g_array_set_size(sieve->order, n_states);
  g_array_set_size(sieve->starts, 0);
  g_array_set_size(sieve->starts, (most_cost - sieve->least_cost + 1) * WEALTHS + 1);

  guint *starts = &g_array_index(sieve->starts, guint, 0);

  for (guint i = 0; i < n_states; i++)
    starts[rank(sieve, &sieve->states[i]) + 1]++;
  for (guint i = 1, total = 0; i < sieve->starts->len; i++)
    starts[i] = total += starts[i];
  for (guint i = 0; i < n_states; i++)
    g_array_index(sieve->order, guint, starts[rank(sieve, &sieve->states[i])]++) = i;
}

static const PgChordState *
nth_state(const PgChordSieve *sieve, guint n)
{
  return &sieve->states[g_array_index(sieve->order, guint, n)];
}

static gboolean
sift_share(guint share, gpointer data)
{
  PgChordSieve *sieve = data;
  guint start = sieve->batch_start + share * SHARE;

  for (guint i = start; i < MIN(start + SHARE, sieve->batch_end); i++)
    sieve->dominated[i - sieve->batch_start] =
        is_dominated(sieve, nth_state(sieve, i), 0, sieve->settled_blocks);
  return FALSE;
}

/* Threads try the batch against the blocks that it cannot change. The rest is done in order. */
static void
sift_batch(PgChordSieve *sieve)
{
  gboolean shared = sieve->threads > 1 && sieve->n_kept >= 2 * BATCH;

  sieve->settled_blocks = shared ? sieve->n_kept / BLOCK_STATES : 0;
  if (shared)
    pg_find_first(0, BATCH / SHARE, MIN(sieve->threads, sieve->n_kept / BATCH), sift_share, sieve);
  for (guint i = sieve->batch_start; i < sieve->batch_end; i++) {
    const PgChordState *state = nth_state(sieve, i);

    if (!(shared && sieve->dominated[i - sieve->batch_start]) &&
        !is_dominated(sieve, state, sieve->settled_blocks, sieve->blocks->len))
      keep(sieve, state);
  }
}

guint
pg_chord_sieve_run(PgChordSieve *sieve, const PgChordState *states, guint n_states,
                   const guint64 *linked, PgChordState *kept)
{
  sieve->states = states;
  sieve->linked = linked;
  sieve->kept = kept;
  sieve->n_kept = 0;
  g_array_set_size(sieve->blocks, 0);
  sort(sieve, n_states);
  for (guint start = 0; start < n_states; start += BATCH) {
    if (pg_deadline_has_passed(sieve->deadline))
      return 0;
    sieve->batch_start = start;
    sieve->batch_end = MIN(start + BATCH, n_states);
    sift_batch(sieve);
  }
  return sieve->n_kept;
}

PgChordSieve *
pg_chord_sieve_new(guint threads, const PgDeadline *deadline)
{
  PgChordSieve *sieve = g_new0(PgChordSieve, 1);

  sieve->threads = threads;
  sieve->deadline = deadline;
  sieve->blocks = g_array_new(FALSE, TRUE, sizeof(Block));
  sieve->order = g_array_new(FALSE, FALSE, sizeof(guint));
  sieve->starts = g_array_new(FALSE, TRUE, sizeof(guint));
  return sieve;
}

void
pg_chord_sieve_free(PgChordSieve *sieve)
{
  g_array_unref(sieve->blocks);
  g_array_unref(sieve->order);
  g_array_unref(sieve->starts);
  g_free(sieve);
}
