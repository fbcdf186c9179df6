/* How a kind makes new puzzles. The kind supplies one random attempt, which may fail, and
 * pg_generate() repeats the attempt on several threads until it has enough puzzles. */
#pragma once

#include "base/random.h"
#include "base/search-limits.h"
#include "model/puzzle.h"

/* The options of a generator are a plain value of `options_size` bytes. */
typedef struct {
  const PgKind *kind;
  gsize options_size;
  /* Fails with the reason if it is plain that no puzzle can meet the options. */
  gboolean (*check)(gconstpointer options, GError **error);
  /* Returns a new puzzle, or NULL if the attempt failed. It runs on several threads at once, and
   * may depend only on `options` and `random`. Its result is dropped once `deadline` has passed.
   * Threads take a lock between attempts, so a very short attempt should retry by itself. */
  PgPuzzle *(*attempt)(PgRandom *random, const PgDeadline *deadline, gconstpointer options);
  /* A translated sentence on what to ask for instead, which is shown on giving up. */
  const char *(*advise)(gconstpointer options);
  /* A blank puzzle that takes as much room in a file as one that meets the options. */
  PgPuzzle *(*make_blank)(gconstpointer options);
  /* A translated word for titles. It gives no answer away, as worksheets and slides show it. */
  const char *(*name)(gconstpointer options);
} PgGenerator;

/* Returns `count` different puzzles, which are the same for a seed on any number of threads. Fails
 * as PgGenerator.check does, when cancelled, and with PG_ERROR_GAVE_UP if one puzzle takes longer
 * than `limits->seconds` or the attempts yield only repeats. */
GPtrArray *pg_generate(const PgGenerator *generator, gconstpointer options, guint count,
                       guint64 seed, const PgSearchLimits *limits, GError **error);
