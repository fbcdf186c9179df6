/* A PgSearch describes slow work that finds something out about a puzzle, such as its solutions, so
 * that a PgLiveResult can run the work on a worker, and run it again after each edit. */
#pragma once

#include "base/search-limits.h"
#include "model/puzzle.h"

typedef enum {
  PG_SEARCH_IDLE, /* The puzzle does not suit, or the result is not on show or not asked for. */
  PG_SEARCH_RUNNING,
  PG_SEARCH_COMPLETE,
  PG_SEARCH_STOPPED,
  PG_SEARCH_GAVE_UP,
} PgSearchState;

typedef struct {
  const PgPuzzle *puzzle;
  const PgSearchLimits *limits;
  gconstpointer argument; /* From pg_live_result_set_argument(). */
  gpointer findings;      /* From PgSearch.new_findings. */
} PgSearchInput;

typedef struct {
  /* Whether the search applies to `puzzle`, which may be of any kind. NULL accepts every puzzle. */
  gboolean (*suits)(const PgPuzzle *puzzle);
  /* Returns the best result so far, which may be NULL. It clears `complete` if the search reached a
   * limit or was cancelled before the end. */
  gpointer (*run)(const PgSearchInput *input, gboolean *complete);
  GDestroyNotify free_result; /* This and `free_findings` may run on any thread. */

  /* Findings are an optional value that `run` adds to while the main loop reads it. */
  gpointer (*new_findings)(void);
  GDestroyNotify free_findings;

  gboolean on_demand; /* Whether every puzzle waits for pg_live_result_start(). */
  gboolean (*is_heavy)(const PgPuzzle *puzzle); /* Whether just this puzzle does. May be NULL. */
  double seconds;                               /* The time limit; 0 means PG_SEARCH_SECONDS. */
} PgSearch;
