/* The other orders of pairs. To keep the shape, each column must receive the same puyos in the same
 * order, so a deal takes two at a time from the front of the columns' queues. */
#include "kinds/puyo/refine/task.h"

#include <string.h>

enum {
  MAX_STEPS = 20000, /* This is enough for every deal of five pairs. */
  MAX_DEALS = 64,
};

typedef struct {
  const PgRefineTask *task;
  PgCell queues[PG_PUYO_WIDTH][2 * PG_DRAFT_MAX_TURNS + 2]; /* PG_CELL_EMPTY ends each. */
  guint n_taken[PG_PUYO_WIDTH];
  PgDraft draft;
  guint n_steps;
  GArray *deals, *hashes;
} Dealer;

static gboolean
is_fixed(const PgRefineTask *task, guint turn)
{
  return task->options->fixed_turns >> turn & 1;
}

/* Returns whether the options allow the pair. A pair that the original has there, either way round,
 * stays as it is. */
static gboolean
set_pair(const PgRefineTask *task, PgDraft *draft, guint turn, PgCell a, PgCell b)
{
  const PgPuyoTurn *old = &task->original.turns[turn];
  gboolean is_same = (old->pivot == a && old->second == b) || (old->pivot == b && old->second == a);

  draft->turns[turn] = is_same ? *old : (PgPuyoTurn){.pivot = a, .second = b};
  return is_fixed(task, turn) ? is_same : a != b || !task->options->forbids_one_color;
}

static void
keep_deal(Dealer *dealer)
{
  const PgRefineTask *task = dealer->task;
  guint64 hash = pg_draft_hash(&dealer->draft);
  PgDraftResult result;

  for (guint i = 0; i < dealer->hashes->len; i++) {
    if (g_array_index(dealer->hashes, guint64, i) == hash)
      return;
  }
  if (pg_draft_fires(&dealer->draft, &task->intended, &result) &&
      result.shape == task->intended.shape) {
    g_array_append_val(dealer->hashes, hash);
    g_array_append_val(dealer->deals, dealer->draft);
  }
}

/* NOLINTBEGIN(misc-no-recursion): one small frame for each turn. */
static void
deal_from(Dealer *dealer, guint turn, guint pair)
{
  PgDraft *draft = &dealer->draft;

  if (pair == dealer->task->intended.n_pairs) {
    keep_deal(dealer);
    return;
  }
  if (draft->turns[turn].dropped != PG_CELL_EMPTY) {
    deal_from(dealer, turn + 1, pair);
    return;
  }
  for (guint number = 0; number < PG_NAZO_FIRST_DOWN && dealer->n_steps < MAX_STEPS; number++) {
    PgPuyoMove move = pg_nazo_get_move(number);
    int x = move.column, other = pg_nazo_second_column(move);
    PgCell a = dealer->queues[x][dealer->n_taken[x]++];
    PgCell b = dealer->queues[other][dealer->n_taken[other]++];

    if (a != PG_CELL_EMPTY && b != PG_CELL_EMPTY && set_pair(dealer->task, draft, turn, a, b)) {
      if (draft->turns[turn].pivot != a)
        move = (PgPuyoMove){x == other ? PG_PUYO_DOWN : PG_PUYO_LEFT, other};
      draft->moves.of_pair[pair] = pg_draft_number_move(&draft->turns[turn], move);
      dealer->n_steps++;
      deal_from(dealer, turn + 1, pair + 1);
    }
    dealer->n_taken[x]--;
    dealer->n_taken[other]--;
  }
}
/* NOLINTEND(misc-no-recursion) */

static void
enqueue(Dealer *dealer, int x, PgCell color)
{
  dealer->queues[x][strlen((const char *)dealer->queues[x])] = color;
}

static int
compare_deals(gconstpointer a, gconstpointer b, gpointer task)
{
  return (int)pg_refine_list_changes(task, a).pairs - (int)pg_refine_list_changes(task, b).pairs;
}

GArray *
pg_refine_list_deals(const PgRefineTask *task)
{
  const PgDraft *original = &task->original;
  g_autoptr(GArray) hashes = g_array_new(FALSE, FALSE, sizeof(guint64));
  Dealer dealer = {task, .draft = *original, .deals = g_array_new(FALSE, FALSE, sizeof(PgDraft)),
                   .hashes = hashes};
  gboolean is_allowed = TRUE;

  for (guint turn = 0, pair = 0; turn < original->n_turns; turn++) {
    const PgPuyoTurn *old = &original->turns[turn];

    if (old->dropped != PG_CELL_EMPTY)
      continue;

    gboolean may_stay = set_pair(task, &dealer.draft, turn, old->pivot, old->second);

    /* A pair that comes after the solution has ended is never dealt again. */
    if (pair == task->intended.n_pairs && !may_stay)
      return dealer.deals;
    if (pair == task->intended.n_pairs)
      continue;

    PgPuyoMove move = pg_nazo_get_move(original->moves.of_pair[pair++]);
    gboolean is_down = move.direction == PG_PUYO_DOWN;

    enqueue(&dealer, move.column, is_down ? old->second : old->pivot);
    enqueue(&dealer, pg_nazo_second_column(move), is_down ? old->pivot : old->second);
    is_allowed &= may_stay;
  }
  /* The original comes first, so that its order keeps the author's own moves. */
  if (is_allowed)
    keep_deal(&dealer);
  deal_from(&dealer, 0, 0);
  g_array_sort_with_data(dealer.deals, compare_deals, (gpointer)task);
  return g_array_set_size(dealer.deals, MIN(dealer.deals->len, MAX_DEALS));
}

gboolean
pg_refine_shuffle(const PgRefineTask *task, PgRandom *random, PgDraft *draft)
{
  PgCell puyos[2 * PG_DRAFT_MAX_TURNS];
  guint turns[PG_DRAFT_MAX_TURNS];
  guint n_puyos = 0;
  gboolean is_allowed = TRUE;

  *draft = task->original;
  memset(&draft->moves, PG_DRAFT_NO_MOVE, sizeof draft->moves);
  for (guint turn = 0; turn < draft->n_turns; turn++) {
    if (draft->turns[turn].dropped == PG_CELL_EMPTY && !is_fixed(task, turn)) {
      turns[n_puyos / 2] = turn;
      puyos[n_puyos++] = draft->turns[turn].pivot;
      puyos[n_puyos++] = draft->turns[turn].second;
    }
  }
  for (guint i = n_puyos; i > 1; i--) {
    guint other = pg_random_below(random, i);
    PgCell last = puyos[i - 1];

    puyos[i - 1] = puyos[other];
    puyos[other] = last;
  }
  for (guint i = 0; i < n_puyos; i += 2)
    is_allowed &= set_pair(task, draft, turns[i / 2], puyos[i], puyos[i + 1]);
  return is_allowed;
}
