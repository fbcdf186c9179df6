/* The plain solver: search breadth first, collect the large groups, pop them together, let the rest
 * fall, and repeat. It takes any field, finds the steps, and is the reference for the bitboards. */
#pragma once

#include "kinds/puyo/groups.h"
#include "model/listener.h"

/* The events that the solver reports to a listener. The comments say which cell each is about. */
typedef enum {
  PG_PUYO_SEARCHING, /* PG_NOWHERE. */
  PG_PUYO_STARTED,   /* The first cell of a group. */
  PG_PUYO_TOOK,      /* The cell that was taken from the queue. */
  PG_PUYO_JOINED,
  PG_PUYO_TOO_FEW,   /* The first cell of the group. */
  PG_PUYO_COLLECTED, /* The first cell of the group. */
  PG_PUYO_POPPED,    /* PG_NOWHERE, as for the remaining events. */
  PG_PUYO_FELL,
  PG_PUYO_DONE,
} PgPuyoEvent;

/* A chain under way. The fields are for reading. */
typedef struct {
  PgPuyoRules rules;
  PgGrid *field;         /* Each link changes this grid, so fork it to keep it. */
  PgPuyoOutcome outcome; /* The outcome of the links so far. */

  PgPuyoColumns changed; /* Every group that is large enough reaches into one of these. */
  guint scan;            /* Counts the scans for groups. */
  guint *visited_in;     /* For each cell, the last scan that reached it. */
  PgPoint *queue;
} PgPuyoChain;

/* Lets floating puyos fall, where the rules say that they fall first. */
PgPuyoChain *pg_puyo_chain_new(const PgPuzzle *puzzle);
/* Carries on from where another PgPuyoChain of the puzzle had this field, columns and outcome. */
PgPuyoChain *pg_puyo_chain_resume(const PgPuzzle *puzzle, const PgGrid *field,
                                  const PgPuyoColumns *changed, PgPuyoOutcome outcome);
void pg_puyo_chain_free(PgPuyoChain *chain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPuyoChain, pg_puyo_chain_free)

/* Plays one link and returns its PgPuyoGroups, or NULL when the chain is over. */
GArray *pg_puyo_chain_next(PgPuyoChain *chain);
/* This variant also reports each PgPuyoEvent to `listener`. */
GArray *pg_puyo_chain_next_with_listener(PgPuyoChain *chain, const PgListener *listener);

/* As pg_puyo_solve(), but never with bitboards. */
gboolean pg_puyo_solve_plain(const PgPuzzle *puzzle, PgPuyoOutcome *outcome, PgGrid **final,
                             GCancellable *cancellable);
