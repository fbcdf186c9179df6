#include "kinds/puyo/puyo.h"

#include <string.h>

/* The setup and its turns are one allocation, so that a puzzle's details need no destructor. */
typedef struct {
  PgPuyoSetup setup;
  PgPuyoTurn turns[];
} Details;

static Details *
details_new(const PgPuyoSetup *setup)
{
  g_assert(setup->rules.pop >= 1 && setup->rules.pop <= PG_PUYO_MAX_POP);
  g_assert(setup->rules.hidden_rows >= 0 && setup->rules.hidden_rows <= PG_PUYO_MAX_HIDDEN_ROWS);

  Details *details = g_atomic_rc_box_alloc(sizeof(Details) + setup->n_turns * sizeof(PgPuyoTurn));

  details->setup = *setup;
  details->setup.turns = details->turns;
  for (guint i = 0; i < setup->n_turns; i++)
    details->turns[i] = setup->turns[i];
  return details;
}

static const PgPuyoSetup *
setup_of(const Details *details)
{
  static const PgPuyoSetup classic = {.rules = {.pop = 4}};

  return details != NULL ? &details->setup : &classic;
}

PgPuzzle *
pg_puyo_new(const PgGrid *grid, PgPuyoRules rules)
{
  Details *details = details_new(&(PgPuyoSetup){.rules = rules});
  PgPuzzle *puzzle = pg_puzzle_new(&pg_puyo_kind, grid, details);

  g_atomic_rc_box_release(details);
  return puzzle;
}

const PgPuyoSetup *
pg_puyo_get_setup(const PgPuzzle *puzzle)
{
  g_assert(puzzle->kind == &pg_puyo_kind);
  return setup_of(puzzle->details);
}

PgPuzzle *
pg_puyo_with_setup(const PgPuzzle *puzzle, const PgPuyoSetup *setup)
{
  g_assert(puzzle->kind == &pg_puyo_kind);

  Details *details = details_new(setup);
  PgPuzzle *derived = pg_puzzle_with_details(puzzle, details);

  g_atomic_rc_box_release(details);
  return derived;
}

gboolean
pg_puyo_keeps_score(const PgPuzzle *puzzle)
{
  PgPuyoRules rules = pg_puyo_get_setup(puzzle)->rules;

  return rules.fall_first || rules.hidden_rows > 0;
}

gboolean
pg_puyo_rules_equal(PgPuyoRules a, PgPuyoRules b)
{
  return a.pop == b.pop && a.hidden_rows == b.hidden_rows && !a.fall_first == !b.fall_first;
}

static gboolean
goals_equal(const PgPuyoGoal *a, const PgPuyoGoal *b)
{
  return a->kind == b->kind && a->n == b->n && !a->or_more == !b->or_more && a->color == b->color &&
         a->clear == b->clear;
}

static gboolean
turns_equal(const PgPuyoTurn *a, const PgPuyoTurn *b)
{
  return a->dropped == b->dropped && memcmp(a->counts, b->counts, sizeof a->counts) == 0 &&
         a->pivot == b->pivot && a->second == b->second && a->move.direction == b->move.direction &&
         a->move.column == b->move.column;
}

gboolean
pg_puyo_details_equal(gconstpointer a_details, gconstpointer b_details)
{
  const PgPuyoSetup *a = setup_of(a_details);
  const PgPuyoSetup *b = setup_of(b_details);

  if (!pg_puyo_rules_equal(a->rules, b->rules) || !goals_equal(&a->goal, &b->goal) ||
      a->n_turns != b->n_turns)
    return FALSE;

  for (guint i = 0; i < a->n_turns; i++) {
    if (!turns_equal(&a->turns[i], &b->turns[i]))
      return FALSE;
  }
  return TRUE;
}
