/* Nearly all the time of a proof goes into asking whether any kept state dominates a new one. So
 * the kept states are also stored sideways, in blocks, with a word for each bonus and port and a
 * bit in it for each state. Adding such words up rules out a whole block at a time, and only the
 * few states that pass get the full test. */
#include "kinds/mines/chords/sieve.h"

#include "base/parallel.h"
#include "kinds/mines/bits.h"

enum {
  LANE_WORDS = 2,
  BLOCK_STATES = LANE_WORDS * 64,
  DIGITS = 5, /* Binary ones, of a sum. A sum that wraps round only costs a full test. */
  MAX_SUM = (1 << DIGITS) - 1,
  SHELVES = 6, /* A state's first groups have one each, and the rest share the last. */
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
  gint64 work_left;
  const PgDeadline *deadline;
  GArray *blocks, *order, *starts;

  /* The run in progress. */
  const PgChordState *states;
  const PgChordRelations *relations;
  PgChordState *kept;
  guint n_kept;
  int least_cost;
  guint batch_start, batch_end;
  guint settled_blocks; /* Those that were full before the batch. */
  int batch_work;       /* Atomic. */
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

/* The states with no group to spare that has all these ports. In the others, takes that group.
 * The loops are unrolled so that the arrays can stay in registers. */
static inline Lanes
find_unmatched(const Block *block, guint64 ports, Lanes taken[SHELVES])
{
  Lanes fits[SHELVES];
  Lanes unmatched = block->used;

#pragma GCC unroll 8
  for (int shelf = 0; shelf < SHELVES; shelf++)
    fits[shelf] = ~taken[shelf];
  for (; ports != 0; ports &= ports - 1) {
    const Lanes *holders = block->ports[pg_lowest_bit(ports)];

#pragma GCC unroll 8
    for (int shelf = 0; shelf < SHELVES; shelf++)
      fits[shelf] &= holders[shelf];
  }
#pragma GCC unroll 8
  for (int shelf = 0; shelf < SHELVES; shelf++) {
    if (shelf < SHELVES - 1)
      taken[shelf] |= fits[shelf] & unmatched;
    unmatched &= ~fits[shelf];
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

/* The states whose lead seems to cover all that `state` has and they lack. */
static inline Lanes
find_rivals(const Block *block, const PgChordState *state, guint cost, const guint64 *as_good)
{
  Lanes sum[DIGITS] = {block->cost[0], block->cost[1], block->cost[2], block->cost[3],
                       block->cost[4]};
  Lanes taken[SHELVES] = {0};

  for (guint64 rest = state->bonuses; rest != 0; rest &= rest - 1) {
    Lanes answered = block->bonuses[pg_lowest_bit(rest)];

    for (guint64 others = as_good[pg_lowest_bit(rest)] & ~state->bonuses; others != 0;
         others &= others - 1)
      answered |= block->bonuses[pg_lowest_bit(others)];
    add_ones(sum, ~answered);
  }

  Lanes rivals = block->used & ~find_above(sum, cost);

  for (guint i = 0; i < state->n_groups && (rivals[0] | rivals[1]) != 0; i++) {
    add_ones(sum, find_unmatched(block, state->groups[i], taken));
    rivals &= ~find_above(sum, cost);
  }
  return rivals;
}

/* Tries blocks [from, to), the latest first: a rival is most often close in cost. */
static gboolean
is_dominated(const PgChordSieve *sieve, const PgChordState *state, guint from, guint to,
             guint *work)
{
  guint cost = MIN(state->cost - sieve->least_cost, MAX_SUM);

  for (guint i = to; i-- > from;) {
    const Block *block = &g_array_index(sieve->blocks, Block, i);
    Lanes rivals = find_rivals(block, state, cost, sieve->relations->as_good);

    ++*work;
    for (guint word = 0; word < LANE_WORDS; word++) {
      const PgChordState *kept = sieve->kept + i * BLOCK_STATES + word * 64;

      for (guint64 rest = rivals[word]; rest != 0; rest &= rest - 1) {
        ++*work;
        if (pg_chord_state_dominates(&kept[pg_lowest_bit(rest)], state, sieve->relations))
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
  guint work = 0;

  for (guint i = start; i < MIN(start + SHARE, sieve->batch_end); i++)
    sieve->dominated[i - sieve->batch_start] =
        is_dominated(sieve, nth_state(sieve, i), 0, sieve->settled_blocks, &work);
  g_atomic_int_add(&sieve->batch_work, work);
  return pg_deadline_has_passed(sieve->deadline);
}

/* Threads try the batch against the blocks that it cannot change, and the rest is done in order.
 * One thread goes the same way, so that it counts the same work. */
static void
sift_batch(PgChordSieve *sieve)
{
  gboolean shared = sieve->n_kept >= 2 * BATCH;
  guint work = 0;

  sieve->batch_work = 0;
  sieve->settled_blocks = shared ? sieve->n_kept / BLOCK_STATES : 0;
  if (shared)
    pg_find_first(0, BATCH / SHARE, MIN(sieve->threads, sieve->n_kept / BATCH), sift_share, sieve);
  for (guint i = sieve->batch_start; i < sieve->batch_end; i++) {
    const PgChordState *state = nth_state(sieve, i);

    if (!(shared && sieve->dominated[i - sieve->batch_start]) &&
        !is_dominated(sieve, state, sieve->settled_blocks, sieve->blocks->len, &work))
      keep(sieve, state);
  }
  sieve->work_left -= work + sieve->batch_work + 2 * (sieve->batch_end - sieve->batch_start);
}

guint
pg_chord_sieve_run(PgChordSieve *sieve, const PgChordState *states, guint n_states,
                   const PgChordRelations *relations, PgChordState *kept)
{
  sieve->states = states;
  sieve->relations = relations;
  sieve->kept = kept;
  sieve->n_kept = 0;
  g_array_set_size(sieve->blocks, 0);
  sort(sieve, n_states);
  for (guint start = 0; start < n_states; start += BATCH) {
    if (sieve->work_left < 0 || pg_deadline_has_passed(sieve->deadline))
      return 0;
    sieve->batch_start = start;
    sieve->batch_end = MIN(start + BATCH, n_states);
    sift_batch(sieve);
  }
  return sieve->n_kept;
}

PgChordSieve *
pg_chord_sieve_new(gint64 max_work, guint threads, const PgDeadline *deadline)
{
  PgChordSieve *sieve = g_new0(PgChordSieve, 1);

  sieve->work_left = max_work;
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
