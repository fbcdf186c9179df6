/* What generators share: numbered attempts on several threads, with the result of making them in
 * order. Each attempt has its own random stream, so a seed alone decides what comes out. */
#pragma once

#include "base/random.h"
#include "base/search-limits.h"
#include "model/puzzle.h"

/* A new puzzle, or NULL for an attempt that failed. It is called on several threads at once, and
 * may depend only on `random` and `data`. Once `deadline` has passed, its result is dropped.
 * Threads take a lock between attempts, so one that lasts only microseconds should try again by
 * itself a fixed number of times. */
typedef PgPuzzle *(*PgAttemptFunc)(PgRandom *random, const PgDeadline *deadline,
                                   gconstpointer data);

typedef struct {
  PgAttemptFunc attempt;
  gconstpointer data;
  const char *advice; /* A sentence on what to ask for instead, added on giving up. */
} PgAttempts;

/* The first `count` different puzzles that the attempts make. Fails when cancelled, and with
 * PG_ERROR_GAVE_UP if the next one takes more than the effort's seconds or only repeats come. */
GPtrArray *pg_attempts_run(const PgAttempts *attempts, guint count, guint64 seed,
                           const PgSearchLimits *limits, GError **error);
