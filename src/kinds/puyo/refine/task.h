/* What the files of the refiner share. */
#pragma once

#include "base/random.h"
#include "kinds/puyo/refine/draft.h"
#include "kinds/puyo/refine/refine.h"

typedef struct {
  PgDraft original;
  PgDraftResult intended;
  const PgRefineOptions *options;
  PgPlane fixed_cells;
  PgDeadline deadline;
} PgRefineTask;

/* deals.c. A deal is the original's puyos in some order of pairs that the options allow. */

/* Returns a PgDraft for each deal that builds the intended shape, the least changed first. */
GArray *pg_refine_list_deals(const PgRefineTask *task);
/* Makes `draft` a random deal, without moves. Returns FALSE if the options forbid that deal. */
gboolean pg_refine_shuffle(const PgRefineTask *task, PgRandom *random, PgDraft *draft);

/* edits.c. An edit is offered only if the options allow it and the intended chain still fires. */

typedef void (*PgEditFunc)(const PgDraft *edited, gpointer data);

/* Offers the ways to add something to `draft`, and returns how many it tried. */
guint pg_refine_add(const PgRefineTask *task, const PgDraft *draft, PgRandom *random,
                    PgEditFunc offer, gpointer data);
/* Offers the ways to take back some of what was added. */
guint pg_refine_take_back(const PgRefineTask *task, const PgDraft *draft, PgEditFunc offer,
                          gpointer data);

/* variant.c. */

PgChanges pg_refine_list_changes(const PgRefineTask *task, const PgDraft *draft);
PgVariant *pg_variant_new(const PgRefineTask *task, const PgDraft *draft, guint64 n_solutions);
void pg_variant_free(PgVariant *variant);
