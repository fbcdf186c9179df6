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
   * pairs carry the moves that make the chain, if the verdict says that there are any. */
  PgPuzzle *puzzle;
  GArray *picked; /* The PgPoints that were lifted. With moves, each two in a row form a pair. */
} PgLift;

/* `chain` passes pg_nazo_check_field(), and something pops in it. `picked` holds the PgPoints of an
 * even number of its coloured puyos, at least two. The search for another chain gives up after
 * `max_tries` placements. Returns NULL only when cancelled. */
PgLift *pg_nazo_lift(const PgPuzzle *chain, const GArray *picked, guint max_tries,
                     GCancellable *cancellable);
/* Adds puyos from the tops of columns to `picked`, which may be empty or odd, so that one more pair
 * is lifted and the pairs rebuild the chain. Returns NULL if none do, or when cancelled. */
PgLift *pg_nazo_lift_more(const PgPuzzle *chain, const GArray *picked, GCancellable *cancellable);
/* Returns `field` with the cells at these PgPoints empty. Nothing falls. */
PgGrid *pg_nazo_remove_picked(const PgGrid *field, const GArray *picked);
gboolean pg_lift_has_solution(const PgLift *lift);
void pg_lift_free(PgLift *lift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgLift, pg_lift_free)
