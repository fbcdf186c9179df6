/* How one kind makes new puzzles. */
#pragma once

#include "base/search-limits.h"
#include "model/puzzle.h"

/* Its options are a plain value of `options_size` bytes. */
typedef struct {
  const PgKind *kind;
  gsize options_size;
  /* Fails with the reason if no puzzle can meet the options. */
  gboolean (*check)(gconstpointer options, GError **error);
  /* A blank puzzle that takes as much room in a file as one that meets the options. */
  PgPuzzle *(*make_blank)(gconstpointer options);
  GPtrArray *(*make)(gconstpointer options, guint count, guint64 seed, const PgSearchLimits *limits,
                     GError **error);
  /* A translated word for titles. It gives no answer away, as worksheets and slides show it. */
  const char *(*name)(gconstpointer options);
} PgGenerator;
