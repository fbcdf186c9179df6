/* What is left of a patch once geometry is put aside: candidates, and the ties between them. */
#pragma once

#include "kinds/mines/chords/patch.h"

typedef enum {
  PG_TIE_MINE,
  PG_TIE_ISLAND,
  PG_TIE_HUB,
} PgTieKind;

/* A mine, an island cell or a hub, with the candidates that touch it. */
typedef struct {
  PgTieKind kind;
  guint n_members;
  guint *members;
} PgChordTie;

typedef struct {
  PgPoint cell; /* On the board. */
  guint8 n_neighbours, n_ties;
  guint neighbours[8];
  guint ties[9];
} PgChordCandidate;

typedef struct {
  PgChordCandidate *candidates; /* In reading order. */
  PgChordTie *ties;
  guint n_candidates, n_ties;
  guint *members; /* The ties' lists. */
} PgChordGraph;

/* Returns NULL if the deadline passes. */
PgChordGraph *pg_chord_graph_new(const PgChordPatch *patch, const PgDeadline *deadline);
void pg_chord_graph_free(PgChordGraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordGraph, pg_chord_graph_free)

/* Lists each tie's members in the given order of all candidates; NULL is reading order. */
void pg_chord_graph_sort_members(PgChordGraph *graph, const guint *order);

/* An order in which to decide the candidates that keeps few ties half decided at a time. Returns
 * NULL if there is none narrow enough to sweep, or if the deadline passes. */
guint *pg_chord_graph_find_order(const PgChordGraph *graph, const PgDeadline *deadline);
