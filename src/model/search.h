/* Work that finds something out about a puzzle, described so that a PgLiveResult can run it on a
 * worker and run it again after each edit. */
#pragma once

#include "base/search-limits.h"
#include "model/puzzle.h"

typedef enum {
  PG_SEARCH_IDLE, /* The puzzle does not suit, nobody is looking, or nobody has asked. */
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
  /* Whether there is anything to search for. It is given puzzles of every kind. NULL takes all. */
  gboolean (*suits)(const PgPuzzle *puzzle);
  /* Returns the best result that it has, which may be NULL. It clears `complete` if it reached a
   * limit or was cancelled before the end. */
  gpointer (*run)(const PgSearchInput *input, gboolean *complete);
  GDestroyNotify free_result; /* On any thread, as is `free_findings`. */

  /* Optional: a value that `run` adds to while the main loop reads it. */
  gpointer (*new_findings)(void);
  GDestroyNotify free_findings;

  gboolean on_demand; /* Whether every puzzle waits for pg_live_result_start(). */
  gboolean (*is_heavy)(const PgPuzzle *puzzle); /* Whether this puzzle waits. May be NULL. */
  double seconds;                               /* Before it gives up; 0 for PG_SEARCH_SECONDS. */
} PgSearch;
