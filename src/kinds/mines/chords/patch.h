/* A rectangle of a board whose chords are to be chosen, while those around it stay as they are. It
 * may be the whole board. */
#pragma once

#include "kinds/mines/chords/board.h"

/* What a cell of a patch means to the choice. Mines that the chords outside flag, and island cells
 * that they open, mean nothing. */
enum {
  PG_PATCH_CANDIDATE = 1 << 0, /* It may be chorded. */
  PG_PATCH_MINE = 1 << 1,      /* Chording beside it costs a flag, the first time. */
  PG_PATCH_ISLAND = 1 << 2,    /* Chording on or beside it saves a click, the first time. */
  PG_PATCH_HUB = 1 << 3,       /* A zero, or a chord outside. */
  PG_PATCH_TRIED = 1 << 4,     /* The reduction found no reason to drop this candidate. */
};

enum {
  PG_PATCH_MAX_HUBS = 4, /* Around one cell. */
};

typedef struct {
  PgPoint origin; /* On the board. */
  PgChordBoard *roles;
  /* A hub is a connected group of PG_PATCH_HUB cells: one left click opens it all. This holds its
   * number, from 0, for each of them. */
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

/* The hubs beside a cell, each once. Returns their number. */
guint pg_chord_patch_hubs_at(const PgChordPatch *patch, guint cell, guint hubs[PG_PATCH_MAX_HUBS]);

/* Drops candidates that some best choice does without. Returns FALSE if the deadline passes. */
gboolean pg_chord_patch_reduce(PgChordPatch *patch, const PgDeadline *deadline);
