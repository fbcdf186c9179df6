/* A game of endless pairs. It remembers a fixed number of moves, so neither its size nor the cost
 * of a move grows as it goes on. */
#pragma once

#include "kinds/puyo/practice/trigger.h"

enum {
  PG_PRACTICE_MAX_UNDO = 1000,
  PG_PRACTICE_PAIRS_IN_VIEW = 3, /* These are the pair in hand and the next two. */
  PG_PRACTICE_KEPT_PAIRS = 3,
  PG_PRACTICE_KEPT_CHAINS = 2, /* No shorter chain is worth a puzzle. */
};

/* How the game stands between two moves. */
typedef struct {
  PgNazoGame *game; /* The field, with the pairs in view as its next turns. */
  guint n_played;
  gint64 score;
  PgPuyoTurn played;     /* The latest pair, with its move. */
  PgPuyoOutcome outcome; /* What that pair set off. */
  PgTrigger trigger;
} PgPracticeState;

typedef struct PgPractice PgPractice;

/* `field` passes pg_nazo_check_field(). Only its cells and rules are used. */
PgPractice *pg_practice_new(const PgPuzzle *field, guint32 seed);
void pg_practice_free(PgPractice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPractice, pg_practice_free)

/* Returns the state `n_back` moves ago, or NULL if that is not remembered. */
const PgPracticeState *pg_practice_get_state(const PgPractice *self, guint n_back);
/* Returns FALSE if the game is over or the move is not legal. */
gboolean pg_practice_play(PgPractice *self, PgPuyoMove move);
/* The state before the latest move must be remembered. */
void pg_practice_undo(PgPractice *self);

/* The chain that a puzzle is made of: the last one that went off, unless the trigger's is longer.
 */
typedef struct {
  guint chains; /* This is 0 if neither has PG_PRACTICE_KEPT_CHAINS. */
  gboolean has_gone_off;
  guint n_pairs; /* The pairs that lead up to the chain, of which only the last pops anything. */
  guint n_back;  /* The first of them was played on the state this many moves ago. */
} PgKeptChain;

PgKeptChain pg_practice_choose_chain(const PgPractice *self);
/* Returns a Nazo puzzle that asks for that chain, with the moves that make it; or NULL. */
PgPuzzle *pg_practice_make_puzzle(const PgPractice *self);
