/* Throws out the states that cannot do better than another. */
#pragma once

#include "kinds/mines/chords/state.h"

typedef struct PgChordSieve PgChordSieve;

/* A unit of work is one comparison, with a state or with a block of them. */
PgChordSieve *pg_chord_sieve_new(gint64 max_work, guint threads, const PgDeadline *deadline);
void pg_chord_sieve_free(PgChordSieve *sieve);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordSieve, pg_chord_sieve_free)

/* Copies to `kept`, cheapest first, the states that no other dominates, and returns their number.
 * The result does not depend on the threads. Returns 0 if the work or the time runs out. */
guint pg_chord_sieve_run(PgChordSieve *sieve, const PgChordState *states, guint n_states,
                         const PgChordRelations *relations, PgChordState *kept);
