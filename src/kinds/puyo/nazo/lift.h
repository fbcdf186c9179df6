/* Makes a Nazo puzzle out of a finished chain, by lifting puyos out of it to be the pairs. */
#pragma once

#include "kinds/puyo/puyo.h"

typedef enum {
  PG_LIFT_REBUILDS,   /* The pairs can put every puyo back, and only the last sets off the chain. */
  PG_LIFT_SOLVABLE,   /* They cannot, but they can make another chain of the same length. */
  PG_LIFT_STILL_POPS, /* What is left pops without them. */
  PG_LIFT_UNSOLVABLE, /* No order or pairing reaches the goal with the last pair. */
  PG_LIFT_GAVE_UP,    /* They cannot put every puyo back, and the other ways are too many to try. */
} PgLiftVerdict;

typedef struct {
  PgLiftVerdict verdict;
  /* What is left, settled, with the pairs and the goal of exactly the chain's length. The pairs
   * carry no moves, which would give the answer away. */
  PgPuzzle *puzzle;
} PgLift;

/* `chain` passes pg_nazo_check_field(), and something pops in it. `picked` holds the PgPoints of an
 * even number of its coloured puyos, at least two. The search for another chain gives up after
 * `max_tries` placements. Returns NULL only when cancelled. */
PgLift *pg_nazo_lift(const PgPuzzle *chain, const GArray *picked, guint max_tries,
                     GCancellable *cancellable);
void pg_lift_free(PgLift *lift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgLift, pg_lift_free)
