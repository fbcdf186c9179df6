/* The front of the sweep: what the candidates still to be decided can tell about those before.
 *
 * A state holds two sorts of bits, whose meanings change as the front moves.
 *
 * A *bonus* is a half-decided mine or island cell. Its bit is set if the next chord to touch it is
 * a click cheaper for it: the mine has its flag, or the island cell is still covered.
 *
 * A *port* is an undecided candidate beside a decided one, or stands for all the other undecided
 * candidates of a half-decided hub. Each group of chords and hubs is known by the ports that would
 * join it. */
#pragma once

#include "kinds/mines/chords/graph.h"

enum {
  PG_FRONT_BITS = 64, /* Of each sort. */
};

/* Bonuses that the same undecided candidates touch. Only the number that are set matters, so states
 * set the lowest. */
typedef struct {
  guint64 bits;
  guint64 lowest[10]; /* By that number. */
} PgChordPool;

/* How the bits of the front stand to each other. */
typedef struct {
  /* For each port, those whose chords would be in one group with its own anyway, and itself. */
  guint64 linked[PG_FRONT_BITS];
  /* For each bonus, those that every later chord that touches it also touches, and itself. */
  guint64 as_good[PG_FRONT_BITS];
} PgChordRelations;

/* What deciding one candidate does to every state. */
typedef struct {
  /* First, chorded or not: */
  guint64 new_islands;
  guint n_new_hubs, n_splits;
  guint64 new_hubs[PG_PATCH_MAX_HUBS]; /* Each is a group. */
  struct {
    guint64 hub, ports; /* These candidates of the hub now have ports of their own. */
  } splits[9];

  /* If it is chorded: */
  guint64 port;       /* Its own. */
  guint64 neighbours; /* Ports. */
  guint64 mines, islands;

  /* Last, chorded or not: */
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

/* Moves past a candidate. Returns FALSE if there are too few bits for that. */
gboolean pg_chord_front_advance(PgChordFront *front, guint index, PgChordStep *step);
