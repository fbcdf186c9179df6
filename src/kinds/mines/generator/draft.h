/* A board in the making, and the ways to improve it. */
#pragma once

#include "base/random.h"
#include "kinds/mines/generator/generator.h"

typedef struct {
  const PgMinesGeneratorOptions *options;
  PgRandom *random;
  const PgDeadline *deadline;
  PgGrid *grid;
  PgPoint start;
  PgRect clearing; /* Around the start, and never mined. Empty unless guesses matter. */
} PgMinesDraft;

/* Every layout outside the clearing is as likely. */
void pg_mines_draft_deal(PgMinesDraft *draft);
/* Fills rows from a corner, which gives about the fewest clicks that there can be. */
void pg_mines_draft_pack(PgMinesDraft *draft);
/* Some mine, or some safe cell, outside the clearing. There must be one. */
PgPoint pg_mines_draft_pick(PgMinesDraft *draft, gboolean mine);
void pg_mines_draft_toggle(PgMinesDraft *draft, PgPoint cell);
/* How many clicks a board of `clicks` is from the wished range. */
guint pg_mines_draft_distance(const PgMinesDraft *draft, gint64 clicks);

/* Moves mines until the clicks are in the range, and at least `min_moves` times. */
gboolean pg_mines_draft_tune(PgMinesDraft *draft, guint min_moves);
/* Moves mines until no guess is needed and the clicks are in the range. */
gboolean pg_mines_draft_remove_guesses(PgMinesDraft *draft);
