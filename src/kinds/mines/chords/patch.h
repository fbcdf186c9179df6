/* A patch is a rectangle of a board whose chords are to be chosen, while the chords around it stay
 * as they are. It may be the whole board. The numbers that may be chorded are its *candidates*. */
#pragma once

#include "kinds/mines/chords/board.h"

/* The roles of a patch's cells. A mine that a chord outside the patch flags has no role, and nor
 * has an island cell that such a chord opens. */
enum {
  PG_PATCH_CANDIDATE = 1 << 0, /* The cell may be chorded. */
  PG_PATCH_MINE = 1 << 1,      /* The first chord beside this mine costs a flag. */
  PG_PATCH_ISLAND = 1 << 2,    /* The first chord on or beside this cell saves a click. */
  PG_PATCH_HUB = 1 << 3,       /* The cell is a zero, or a chord outside the patch. */
  PG_PATCH_TRIED = 1 << 4,     /* The reduction found no reason to drop this candidate. */
};

enum {
  PG_PATCH_MAX_HUBS = 4, /* The most hubs that can touch one cell. */
};

typedef struct {
  PgPoint origin; /* Where the top left of `roles` lies on the board. */
  PgChordBoard *roles;
  /* A hub is a connected group of PG_PATCH_HUB cells, all of which one left click opens. This array
   * holds the hub's number, from 0, for each such cell. */
  guint *hubs;
  guint n_hubs;
  guint n_candidates;
} PgChordPatch;

/* Returns NULL if the deadline passes. Hubs are followed only a short way past `area`, so two
 * that join further out count as separate. */
PgChordPatch *pg_chord_patch_new(const PgChordBoard *board, PgRect area,
                                 const PgDeadline *deadline);
void pg_chord_patch_free(PgChordPatch *patch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordPatch, pg_chord_patch_free)

/* Lists the hubs beside a cell, each once, and returns how many there are. */
guint pg_chord_patch_hubs_at(const PgChordPatch *patch, guint cell, guint hubs[PG_PATCH_MAX_HUBS]);

/* Drops candidates that a shortest path does not need. Returns FALSE if the deadline passes. */
gboolean pg_chord_patch_reduce(PgChordPatch *patch, const PgDeadline *deadline);
