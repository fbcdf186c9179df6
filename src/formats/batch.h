/* A batch of generated puzzles, as the window and the command line both ask for one. */
#pragma once

#include "model/collection.h"
#include "model/generator.h"

typedef struct {
  const PgGenerator *generator;
  gpointer options; /* Owned. */
  guint count;
  guint64 seed;
  gboolean titled; /* Whether each puzzle is titled, with the seed and its place. */
} PgBatch;

/* One puzzle, with options of zeros to fill in, and a seed that differs from call to call. */
PgBatch *pg_batch_new(const PgGenerator *generator);
void pg_batch_free(PgBatch *batch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgBatch, pg_batch_free)

/* Short enough to note down. */
guint32 pg_batch_pick_seed(void);

/* Fails at once if the options cannot be met, or if the puzzles would not fit in one file. */
gboolean pg_batch_check(const PgBatch *batch, GError **error);
/* Blocks. Fails as pg_batch_check(), with PG_ERROR_GAVE_UP, or when cancelled. */
PgCollection *pg_batch_make(const PgBatch *batch, const PgSearchLimits *limits, GError **error);
