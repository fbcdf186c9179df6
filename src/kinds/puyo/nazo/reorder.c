/* Deals the puzzle's puyos into pairs in every order, and keeps the orders with one solution. */
#include "base/parallel.h"
#include "kinds/puyo/nazo/table.h"

#include <string.h>

enum {
  MAX_KEPT_TURNS = 1000000 /* This bounds the memory of all the puzzles found. */
};

/* A dealer lists the orders, with the first turn changing fastest. Orders that follow each other
 * then end alike, and so can use each other's positions in the table. */
typedef struct {
  guint n_turns;
  PgPuyoTurn *turns; /* No pivot has a higher colour than its partner. */
  guint32 *endings;  /* As in PgNazoRound. */
  guint32 n_endings;
  int left[PG_PUYO_N_COLORS + 1];
  int n_left;
} Dealer;

static void
change_stock(Dealer *dealer, const PgPuyoTurn *pair, int change)
{
  dealer->left[pair->pivot] += change;
  dealer->left[pair->second] += change;
  dealer->n_left += 2 * change;
}

/* Deals the pair that comes after the one in `pair`, if the puyos that are left make one. */
static gboolean
deal_next_pair(Dealer *dealer, PgPuyoTurn *pair)
{
  for (int low = MAX(pair->pivot, PG_PUYO_RED); low <= PG_PUYO_N_COLORS; low++) {
    for (int high = low == pair->pivot ? pair->second + 1 : low; high <= PG_PUYO_N_COLORS; high++) {
      if (dealer->left[low] > 0 && dealer->left[high] > (low == high)) {
        *pair = (PgPuyoTurn){.pivot = (PgCell)low, .second = (PgCell)high};
        change_stock(dealer, pair, -1);
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* Deals what is left to the turns before `end`, in their first order. */
static void
deal_afresh(Dealer *dealer, guint end)
{
  for (guint i = end; i-- > 0;) {
    dealer->endings[i] = ++dealer->n_endings;
    if (dealer->turns[i].dropped == PG_CELL_EMPTY) {
      dealer->turns[i] = (PgPuyoTurn){0};
      deal_next_pair(dealer, &dealer->turns[i]);
    }
  }
}

static gboolean
deal_next_order(Dealer *dealer)
{
  for (guint i = 0; i < dealer->n_turns; i++) {
    if (dealer->turns[i].dropped != PG_CELL_EMPTY)
      continue;

    change_stock(dealer, &dealer->turns[i], 1);
    if (deal_next_pair(dealer, &dealer->turns[i])) {
      dealer->endings[i] = ++dealer->n_endings;
      deal_afresh(dealer, i);
      return TRUE;
    }
  }
  return FALSE;
}

/* Returns the chance that a shuffle would deal this order. The chances add up to 1, which makes
 * them a measure of progress where the orders are too many to count. */
static double
get_chance(const Dealer *dealer)
{
  Dealer stock = *dealer;
  double chance = 1;

  for (guint i = 0; i < dealer->n_turns; i++) {
    const PgPuyoTurn *pair = &dealer->turns[i];

    if (pair->dropped != PG_CELL_EMPTY)
      continue;

    change_stock(&stock, pair, 1);
    int partners =
        pair->pivot == pair->second ? stock.left[pair->pivot] - 1 : 2 * stock.left[pair->second];
    chance *= (double)stock.left[pair->pivot] * partners / (stock.n_left * (stock.n_left - 1));
  }
  return chance;
}

typedef struct {
  guint32 rank; /* The order's place among those dealt. */
  PgPuzzle *puzzle;
} Found;

typedef struct {
  const PgPuzzle *puzzle;
  PgDeadline deadline;
  PgProgress *progress;
  PgNazoTable *table;

  GMutex lock; /* The lock guards the remaining fields. */
  Dealer dealer;
  gboolean dealt_all;
  gboolean gave_up;
  double done;
  GArray *found;
} Reordering;

/* Copies out the next order. Returns FALSE if all are dealt, or the reordering has given up. */
static gboolean
take_order(Reordering *reordering, PgPuyoTurn *turns, guint32 *endings)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&reordering->lock);
  Dealer *dealer = &reordering->dealer;

  if (reordering->dealt_all)
    return FALSE;

  reordering->gave_up |= reordering->found->len >= MAX_KEPT_TURNS / dealer->n_turns ||
                         dealer->n_endings > G_MAXUINT32 - dealer->n_turns;
  if (reordering->gave_up)
    return FALSE;

  memcpy(turns, dealer->turns, dealer->n_turns * sizeof *turns);
  memcpy(endings, dealer->endings, dealer->n_turns * sizeof *endings);
  pg_progress_set(reordering->progress, (guint64)(reordering->done * G_MAXINT32), G_MAXINT32);
  reordering->done += get_chance(dealer);
  reordering->dealt_all = !deal_next_order(dealer);
  return TRUE;
}

static gboolean
is_same_order(const PgPuyoSetup *setup, const PgPuyoTurn *dealt)
{
  for (guint i = 0; i < setup->n_turns; i++) {
    const PgPuyoTurn *turn = &setup->turns[i];

    if (turn->dropped == PG_CELL_EMPTY && (dealt[i].pivot != MIN(turn->pivot, turn->second) ||
                                           dealt[i].second != MAX(turn->pivot, turn->second)))
      return FALSE;
  }
  return TRUE;
}

/* Counts the solutions of an order. If there is just one, its moves are written into `turns`. */
static PgNazoCount
try_order(const Reordering *reordering, PgPuyoSetup setup, PgPuyoTurn *turns,
          const guint32 *endings)
{
  setup.turns = turns;

  g_autoptr(PgPuzzle) puzzle = pg_puyo_with_setup(reordering->puzzle, &setup);
  g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
  PgNazoRound round = {puzzle, &reordering->deadline, solutions, .table = reordering->table,
                       .endings = endings};

  pg_nazo_solutions_begin(solutions, 1);
  PgNazoCount count = pg_nazo_round_count(&round);
  if (count != PG_NAZO_ONE)
    return count;

  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, 0);
  for (guint i = 0; i < moves->len; i++)
    turns[i].move = g_array_index(moves, PgPuyoMove, i);
  return count;
}

static void
try_orders(guint thread, gpointer data)
{
  Reordering *reordering = data;
  const PgPuyoSetup *original = pg_puyo_get_setup(reordering->puzzle);
  g_autofree PgPuyoTurn *turns = g_new(PgPuyoTurn, original->n_turns);
  g_autofree guint32 *endings = g_new(guint32, original->n_turns);
  PgPuyoSetup setup = {original->rules, original->goal, original->n_turns, turns};

  while (take_order(reordering, turns, endings)) {
    if (is_same_order(original, turns))
      continue;

    PgNazoCount count = try_order(reordering, setup, turns, endings);

    g_mutex_lock(&reordering->lock);
    reordering->gave_up |= count == PG_NAZO_UNKNOWN;
    if (count == PG_NAZO_ONE)
      g_array_append_vals(reordering->found,
                          &(Found){endings[0], pg_puyo_with_setup(reordering->puzzle, &setup)}, 1);
    g_mutex_unlock(&reordering->lock);
  }
}

static int
compare_ranks(gconstpointer a, gconstpointer b)
{
  guint32 first = ((const Found *)a)->rank;
  guint32 second = ((const Found *)b)->rank;

  return (first > second) - (first < second);
}

GPtrArray *
pg_nazo_reorder(const PgPuzzle *puzzle, const PgSearchLimits *limits, gboolean *complete)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  g_autofree PgPuyoTurn *turns = g_memdup2(setup->turns, setup->n_turns * sizeof *turns);
  g_autofree guint32 *endings = g_new(guint32, setup->n_turns);
  g_autoptr(PgNazoTable) table = pg_nazo_table_new(puzzle, PG_NAZO_TABLE_LARGE);
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
  Reordering reordering = {
      .puzzle = puzzle,
      .deadline = pg_deadline_start(limits),
      .progress = limits->progress,
      .table = table,
      .dealer = {.n_turns = setup->n_turns, .turns = turns, .endings = endings},
      .found = found,
  };

  for (guint i = 0; i < setup->n_turns; i++) {
    if (turns[i].dropped == PG_CELL_EMPTY)
      change_stock(&reordering.dealer, &turns[i], 1);
  }
  deal_afresh(&reordering.dealer, setup->n_turns);

  g_mutex_init(&reordering.lock);
  pg_parallel_for(limits->threads, limits->threads, &reordering.deadline, try_orders, &reordering);
  g_mutex_clear(&reordering.lock);

  *complete = !reordering.gave_up;
  if (*complete)
    pg_progress_set(limits->progress, 1, 1);

  GPtrArray *puzzles = pg_puzzle_array_new();
  g_array_sort(found, compare_ranks);
  for (guint i = 0; i < found->len; i++)
    g_ptr_array_add(puzzles, g_array_index(found, Found, i).puzzle);
  return puzzles;
}
