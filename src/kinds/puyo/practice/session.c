/* Each state is the start of a short Nazo game without a goal, so that the rules, the steering and
 * the motion are those of Nazo puzzles. */
#include "kinds/puyo/practice/session.h"

#include "kinds/puyo/gravity.h"

struct PgPractice {
  PgPuyoRules rules;
  PgDeal deal;
  GPtrArray *states; /* The PgPracticeStates that are remembered, the oldest first. */
};

static void
free_state(gpointer data)
{
  pg_nazo_game_unref(((PgPracticeState *)data)->game);
  g_free(data);
}

static PgPuzzle *
make_puzzle(const PgGrid *field, const PgPuyoSetup *setup)
{
  g_autoptr(PgPuzzle) bare = pg_puyo_new(field, setup->rules);

  return pg_puyo_with_setup(bare, setup);
}

/* The game has one pair more than are in view, for the time when its first is falling. */
static PgNazoGame *
start_game(const PgPractice *self, const PgGrid *field, guint n_played)
{
  PgPuyoTurn pairs[PG_PRACTICE_PAIRS_IN_VIEW + 1];
  g_autoptr(PgPuzzle) puzzle = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(pairs); i++)
    pairs[i] = pg_deal_get_pair(&self->deal, n_played + i);
  puzzle = make_puzzle(field, &(PgPuyoSetup){self->rules, .n_turns = G_N_ELEMENTS(pairs), pairs});
  return pg_nazo_game_new(puzzle);
}

static void
add_state(PgPractice *self, PgPracticeState state)
{
  state.trigger = pg_trigger_find(state.game, &self->deal);
  if (self->states->len > PG_PRACTICE_MAX_UNDO)
    g_ptr_array_remove_index(self->states, 0);
  g_ptr_array_add(self->states, g_memdup2(&state, sizeof state));
}

PgPractice *
pg_practice_new(const PgPuzzle *field, guint32 seed)
{
  PgPractice *self = g_new0(PgPractice, 1);
  g_autoptr(PgGrid) settled = pg_puyo_settle(field->grid);

  self->rules = pg_puyo_get_setup(field)->rules;
  self->deal = pg_deal_for_field(settled, seed);
  self->states = g_ptr_array_new_with_free_func(free_state);
  add_state(self, (PgPracticeState){.game = start_game(self, settled, 0)});
  return self;
}

void
pg_practice_free(PgPractice *self)
{
  g_ptr_array_unref(self->states);
  g_free(self);
}

const PgPracticeState *
pg_practice_get_state(const PgPractice *self, guint n_back)
{
  return n_back < self->states->len ? self->states->pdata[self->states->len - 1 - n_back] : NULL;
}

gboolean
pg_practice_play(PgPractice *self, PgPuyoMove move)
{
  PgPracticeState state = *pg_practice_get_state(self, 0);
  g_autoptr(PgNazoGame) after = pg_nazo_game_play(state.game, move);

  if (after == NULL)
    return FALSE;
  state.played = *pg_nazo_game_get_next_turn(state.game);
  state.played.move = move;
  state.outcome = after->outcome;
  state.score += after->outcome.score;
  state.n_played++;
  state.game = after->verdict == PG_NAZO_DEAD ? pg_nazo_game_ref(after)
                                              : start_game(self, after->field, state.n_played);
  add_state(self, state);
  return TRUE;
}

void
pg_practice_undo(PgPractice *self)
{
  g_ptr_array_remove_index(self->states, self->states->len - 1);
}

/* A drawing can hold a finished chain, which any pair sets off and which so makes no puzzle. */
static gboolean
is_worth_keeping(const PgPracticeState *before, guint chains)
{
  guint unaided = 0;

  if (chains < PG_PRACTICE_KEPT_CHAINS)
    return FALSE;
  if (before->n_played == 0)
    pg_puyo_count_chains(before->game->puzzle, &unaided, NULL);
  return unaided == 0;
}

PgKeptChain
pg_practice_choose_chain(const PgPractice *self)
{
  const PgPracticeState *now = pg_practice_get_state(self, 0);
  PgKeptChain kept = {0};

  for (guint n_back = 1; n_back < self->states->len && kept.chains == 0; n_back++) {
    guint chains = pg_practice_get_state(self, n_back - 1)->outcome.chains;

    if (is_worth_keeping(pg_practice_get_state(self, n_back), chains))
      kept = (PgKeptChain){chains, TRUE, 1, n_back};
  }
  if (now->trigger.chains > kept.chains && is_worth_keeping(now, now->trigger.chains))
    kept = (PgKeptChain){now->trigger.chains, FALSE, 1, 0};
  while (kept.chains > 0 && kept.n_pairs < PG_PRACTICE_KEPT_PAIRS &&
         kept.n_back + 1 < self->states->len &&
         pg_practice_get_state(self, kept.n_back)->outcome.chains == 0) {
    kept.n_pairs++;
    kept.n_back++;
  }
  return kept;
}

PgPuzzle *
pg_practice_make_puzzle(const PgPractice *self)
{
  PgKeptChain kept = pg_practice_choose_chain(self);
  PgPuyoTurn pairs[PG_PRACTICE_KEPT_PAIRS];
  PgPuyoSetup setup = {self->rules, {PG_PUYO_GOAL_CHAIN, (int)kept.chains}, kept.n_pairs, pairs};

  if (kept.chains == 0)
    return NULL;
  for (guint i = 0; i < kept.n_pairs; i++) {
    pairs[i] = i < kept.n_back ? pg_practice_get_state(self, kept.n_back - 1 - i)->played
                               : pg_practice_get_state(self, 0)->trigger.pair;
  }
  return make_puzzle(pg_practice_get_state(self, kept.n_back)->game->field, &setup);
}
