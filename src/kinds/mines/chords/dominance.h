/* The states of the sweep, and the pruning of dominated ones. A state dominates another if it ends
 * with no more clicks however the remaining candidates are decided. */
#pragma once

#include "kinds/mines/chords/front.h"

/* A way to decide the candidates behind the front. */
typedef struct {
  int cost; /* Clicks so far, apart from a constant, with a left click for every group. */
  guint8 n_groups;
  guint8 chorded; /* Whether it chords the latest candidate, which is not yet on its trail. */
  guint8 n_bits;  /* The bits that are set, in `bonuses` and in `groups`; or fewer. */
  guint trail;    /* For the sweep to find its chords by. */
  guint64 bonuses;
  guint64 *groups; /* The ports of each. */
} PgChordState;

/* Whether `a` ends no worse than `b` however the rest is decided. It may miss some such pairs. */
gboolean pg_chord_state_dominates(const PgChordState *a, const PgChordState *b,
                                  const PgChordRelations *relations);

typedef struct PgChordPruner PgChordPruner;

/* A unit of work is one comparison, with a state or with a block of them. */
PgChordPruner *pg_chord_pruner_new(gint64 max_work, guint threads, const PgDeadline *deadline);
void pg_chord_pruner_free(PgChordPruner *pruner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordPruner, pg_chord_pruner_free)

/* Copies to `kept`, cheapest first, the states that no other dominates, and returns their number.
 * The result does not depend on the threads. Returns 0 if the work or the time runs out. */
guint pg_chord_pruner_run(PgChordPruner *pruner, const PgChordState *states, guint n_states,
                          const PgChordRelations *relations, PgChordState *kept);
