/* A patch as a graph. Its nodes are the candidates, and a *tie* is a mine, island cell or hub that
 * makes the cost of chording one candidate depend on which others are chorded. */
#pragma once

#include "kinds/mines/chords/patch.h"

typedef enum {
  PG_TIE_MINE,
  PG_TIE_ISLAND,
  PG_TIE_HUB,
} PgTieKind;

/* A tie's members are the candidates that touch it. */
typedef struct {
  PgTieKind kind;
  guint n_members;
  guint *members;
} PgChordTie;

typedef struct {
  PgPoint cell; /* The candidate's place on the whole board. */
  guint8 n_neighbours, n_ties;
  guint neighbours[8];
  guint ties[9];
} PgChordCandidate;

typedef struct {
  PgChordCandidate *candidates; /* The candidates are in reading order. */
  PgChordTie *ties;
  guint n_candidates, n_ties;
  guint *members; /* The memory behind the `members` of all ties. */
} PgChordGraph;

/* Returns NULL if the deadline passes. */
PgChordGraph *pg_chord_graph_new(const PgChordPatch *patch, const PgDeadline *deadline);
void pg_chord_graph_free(PgChordGraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordGraph, pg_chord_graph_free)

/* Lists each tie's members in the given order of all candidates; NULL is reading order. */
void pg_chord_graph_sort_members(PgChordGraph *graph, const guint *order);

/* Returns an order in which to decide the candidates, such that few ties are half decided at a
 * time. Returns NULL if no order is narrow enough to sweep, or if the deadline passes. */
guint *pg_chord_graph_find_order(const PgChordGraph *graph, const PgDeadline *deadline);
