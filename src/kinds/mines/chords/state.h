/* The states of the sweep, and when one makes another needless. */
#pragma once

#include "kinds/mines/chords/front.h"

/* A way to decide the candidates behind the front. */
typedef struct {
  int cost; /* Clicks so far, apart from a constant, with a left click for every group. */
  guint8 n_groups;
  guint8 chorded; /* Whether it chords the latest candidate, which is not yet on its trail. */
  guint8 wealth;  /* The bits that are set, in `bonuses` and in `groups`; or fewer. */
  guint trail;    /* For the sweep to find its chords by. */
  guint64 bonuses;
  guint64 *groups; /* The ports of each. */
} PgChordState;

/* Whether `a` ends no worse than `b` however the rest is decided. It may miss some such pairs. */
gboolean pg_chord_state_dominates(const PgChordState *a, const PgChordState *b,
                                  const PgChordRelations *relations);
