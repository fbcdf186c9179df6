/* A batch of generated puzzles, as the window and the command line both ask for one. */
#pragma once

#include "base/search-limits.h"
#include "model/collection.h"

/* How one kind makes puzzles to a wish, which is a plain value of `options_size` bytes. */
typedef struct {
  const PgKind *kind;
  gsize options_size;
  /* Fails with the reason if no puzzle can meet the wish. */
  gboolean (*check)(gconstpointer options, GError **error);
  /* A blank puzzle that takes as much room in a file as one that meets the wish. */
  PgPuzzle *(*make_blank)(gconstpointer options);
  GPtrArray *(*make)(gconstpointer options, guint count, guint64 seed, const PgSearchLimits *limits,
                     GError **error);
  /* A translated word for titles. It gives no answer away, as worksheets and slides show it. */
  const char *(*name)(gconstpointer options);
} PgGenerator;

extern const PgGenerator pg_mines_generator; /* Its wish is a PgMinesGeneratorOptions. */
extern const PgGenerator pg_puyo_generator;  /* Its wish is a PgPuyoGeneratorOptions. */

typedef struct {
  const PgGenerator *generator;
  gpointer options; /* Owned. */
  guint count;
  guint64 seed;
  gboolean titled; /* Whether each puzzle is titled, with the seed and its place. */
} PgBatch;

/* One puzzle, with a wish of zeros to fill in, and a seed that differs from call to call. */
PgBatch *pg_batch_new(const PgGenerator *generator);
void pg_batch_free(PgBatch *batch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgBatch, pg_batch_free)

/* Short enough to note down. */
guint32 pg_batch_pick_seed(void);

/* Fails at once if the wish cannot be met, or if the puzzles would not fit in one file. */
gboolean pg_batch_check(const PgBatch *batch, GError **error);
/* Blocks. Fails as pg_batch_check(), with PG_ERROR_GAVE_UP, or when cancelled. */
PgCollection *pg_batch_make(const PgBatch *batch, const PgSearchLimits *limits, GError **error);
