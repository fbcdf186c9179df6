/* To lift puyos is to take them out of a finished chain as the pairs of a Nazo puzzle. */
#pragma once

#include "kinds/puyo/puyo.h"

typedef enum {
  PG_LIFT_REBUILDS,   /* The pairs can put every puyo back, and only the last sets off the chain. */
  PG_LIFT_SOLVABLE,   /* The pairs can only make another chain of the same length. */
  PG_LIFT_STILL_POPS, /* The remaining field pops without the pairs. */
  PG_LIFT_UNSOLVABLE, /* No order or pairing reaches the goal with the last pair. */
  PG_LIFT_GAVE_UP,    /* The pairs cannot rebuild the chain, and other ways are too many to try. */
} PgLiftVerdict;

typedef struct {
  PgLiftVerdict verdict;
  /* The remaining field, settled, with the pairs and a goal of exactly the chain's length. The
   * pairs carry no moves, which would give the answer away. */
  PgPuzzle *puzzle;
} PgLift;

/* `chain` passes pg_nazo_check_field(), and something pops in it. `picked` holds the PgPoints of an
 * even number of its coloured puyos, at least two. The search for another chain gives up after
 * `max_tries` placements. Returns NULL only when cancelled. */
PgLift *pg_nazo_lift(const PgPuzzle *chain, const GArray *picked, guint max_tries,
                     GCancellable *cancellable);
void pg_lift_free(PgLift *lift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgLift, pg_lift_free)
