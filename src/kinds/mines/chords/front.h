/* The front of the sweep is the boundary between decided and undecided candidates. A state records
 * only what crosses the front, in two sorts of bits, which are reused as the front moves.
 *
 * A *bonus* is a mine or island cell that touches both decided and undecided candidates. Its bit is
 * set if the next chord to touch it costs one click less: the mine has its flag already, or the
 * island cell is still covered.
 *
 * A *port* is an undecided candidate beside a decided one, or stands for all the other undecided
 * candidates of a half-decided hub. A connected group of chords and hubs is recorded as the ports
 * at which a chord would join it. */
#pragma once

#include "kinds/mines/chords/graph.h"

enum {
  PG_FRONT_BITS = 64, /* The most bonuses at a time, and the most ports. */
};

/* A pool is a set of bonuses that the same undecided candidates touch. Only how many of them are
 * set matters, so every state sets the lowest bits, which lets equal states look equal. */
typedef struct {
  guint64 bits;
  guint64 lowest[10]; /* lowest[n] holds the n lowest of `bits`. */
} PgChordPool;

/* What the test for dominance needs to know about the bits of the front. */
typedef struct {
  /* For each port: itself, and the ports whose chords would be in one group with its chord. */
  guint64 linked[PG_FRONT_BITS];
  /* For each bonus: the bonuses that are touched by every later chord that touches this one. */
  guint64 as_good[PG_FRONT_BITS];
} PgChordRelations;

/* What deciding one candidate does to every state. */
typedef struct {
  /* These apply first, whether or not the candidate is chorded. */
  guint64 new_islands;
  guint n_new_hubs, n_splits;
  guint64 new_hubs[PG_PATCH_MAX_HUBS]; /* Each hub is a new group, given as its ports. */
  struct {
    guint64 hub, ports; /* These members of the hub now have their own ports. */
  } splits[9];

  /* These apply only if the candidate is chorded. */
  guint64 port;       /* The candidate's own port. */
  guint64 neighbours; /* The ports of its neighbours. */
  guint64 mines, islands;

  /* These apply last, whether or not the candidate is chorded. */
  guint64 ports_left, bonuses_left;
  guint n_pools;
  PgChordPool pools[9];
  const PgChordRelations *relations;
} PgChordStep;

typedef struct PgChordFront PgChordFront;

/* The graph's members must be sorted in the order of the sweep. */
PgChordFront *pg_chord_front_new(const PgChordGraph *graph);
void pg_chord_front_free(PgChordFront *front);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordFront, pg_chord_front_free)

/* Moves the front past a candidate. Returns FALSE if the front would need too many bits. */
gboolean pg_chord_front_advance(PgChordFront *front, guint index, PgChordStep *step);
