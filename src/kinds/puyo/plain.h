/* The plain solver: search breadth first, collect the large groups, pop them together, let the rest
 * fall, and repeat. It takes any field, finds the steps, and is the reference for the bitboards. */
#pragma once

#include "kinds/puyo/groups.h"
#include "model/listener.h"

/* What the solver tells a listener, and about which cell. */
typedef enum {
  PG_PUYO_SEARCHING, /* None. */
  PG_PUYO_STARTED,   /* The first of a group. */
  PG_PUYO_TOOK,      /* From the queue. */
  PG_PUYO_JOINED,
  PG_PUYO_TOO_FEW,   /* The first of the group. */
  PG_PUYO_COLLECTED, /* The same. */
  PG_PUYO_POPPED,    /* None, from here on. */
  PG_PUYO_FELL,
  PG_PUYO_DONE,
} PgPuyoEvent;

/* A chain under way. The fields are for reading. */
typedef struct {
  PgPuyoRules rules;
  PgGrid *field;         /* Changes with each link; fork it to keep it. */
  PgPuyoOutcome outcome; /* So far. */

  PgPuyoColumns changed; /* Every group that is large enough reaches into one of these. */
  guint scan;            /* Counts the searches. */
  guint *visited_in;     /* For each cell, the last search that reached it. */
  PgPoint *queue;
} PgPuyoChain;

/* Lets floating puyos fall, where the rules say that they fall first. */
PgPuyoChain *pg_puyo_chain_new(const PgPuzzle *puzzle);
/* Carries on from where another chain of the puzzle had these fields. */
PgPuyoChain *pg_puyo_chain_resume(const PgPuzzle *puzzle, const PgGrid *field,
                                  const PgPuyoColumns *changed, PgPuyoOutcome outcome);
void pg_puyo_chain_free(PgPuyoChain *chain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPuyoChain, pg_puyo_chain_free)

/* Plays one link and returns its PgPuyoGroups, or NULL when the chain is over. */
GArray *pg_puyo_chain_next(PgPuyoChain *chain);
/* The same, telling `listener` its PgPuyoEvents. */
GArray *pg_puyo_chain_next_with_listener(PgPuyoChain *chain, const PgListener *listener);

/* As pg_puyo_solve(), on any field without bitboards. */
gboolean pg_puyo_solve_plain(const PgPuzzle *puzzle, PgPuyoOutcome *outcome, PgGrid **final,
                             GCancellable *cancellable);
