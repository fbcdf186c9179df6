/* The states of the sweep, and the pruning of dominated ones. A state dominates another if it ends
 * with no more clicks however the remaining candidates are decided. */
#pragma once

#include "kinds/mines/chords/front.h"

/* A state stands for one way to decide the candidates behind the front. */
typedef struct {
  int cost; /* The clicks so far, less a constant. They include a left click for each group. */
  guint8 n_groups;
  guint8 chorded; /* Whether the state chords the latest candidate, which `trail` still lacks. */
  guint8 n_bits;  /* How many bits `bonuses` and `groups` have set, up to G_MAXUINT8. */
  guint trail;    /* The state's latest chord, as an index into the sweep's list of chords. */
  guint64 bonuses;
  guint64 *groups; /* The ports of each group. */
} PgChordState;

/* Whether `a` dominates `b`. The test is quick, and may say FALSE for a pair where `a` does. */
gboolean pg_chord_state_dominates(const PgChordState *a, const PgChordState *b,
                                  const PgChordRelations *relations);

typedef struct PgChordPruner PgChordPruner;

/* `max_work` counts comparisons, each with one state or with one block of states. */
PgChordPruner *pg_chord_pruner_new(gint64 max_work, guint threads, const PgDeadline *deadline);
void pg_chord_pruner_free(PgChordPruner *pruner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordPruner, pg_chord_pruner_free)

/* Copies to `kept`, cheapest first, the states that no other dominates, and returns their number.
 * The result does not depend on the threads. Returns 0 if the work or the time runs out. */
guint pg_chord_pruner_run(PgChordPruner *pruner, const PgChordState *states, guint n_states,
                          const PgChordRelations *relations, PgChordState *kept);
