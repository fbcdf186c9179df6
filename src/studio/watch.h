/* A search that follows the studio's puzzle while someone is looking.
 *
 * An edit starts it again after a short pause; a new title does not. Most searches end within a few
 * frames, so what the last one found stays for a moment, as outgoing, and is withdrawn if the next
 * takes any longer. */
#pragma once

#include "base/search-limits.h"
#include "studio/studio.h"

typedef struct {
  /* Whether there is anything to search for. It is given puzzles of every kind. */
  gboolean (*suits)(const PgPuzzle *puzzle);
  /* Runs on a worker until it is done or the effort is spent, and says which in `complete`. Returns
   * the best that it has either way, which may be NULL. */
  gpointer (*run)(const PgPuzzle *puzzle, const PgSearchLimits *limits, gpointer findings,
                  gboolean *complete);
  GDestroyNotify free_result; /* On any thread, as is `free_findings`. */

  /* Optional: a value that `run` adds to while the main loop reads it. */
  gpointer (*new_findings)(void);
  GDestroyNotify free_findings;

  gboolean on_demand; /* Whether each puzzle waits for pg_watch_start(). */
  gboolean (*is_heavy)(const PgPuzzle *puzzle); /* Whether this one does. May be NULL. */
  double seconds;                               /* Before it gives up; 0 for PG_SEARCH_SECONDS. */
} PgSearch;

typedef enum {
  PG_WATCH_IDLE, /* The puzzle does not suit, nobody is looking, or nobody has asked. */
  PG_WATCH_SEARCHING,
  PG_WATCH_COMPLETE,
  PG_WATCH_STOPPED,
  PG_WATCH_GAVE_UP,
} PgWatchState;

/* Signal "changed": anything that the getters below return may be different. While a long search
 * runs, it comes a few times a second. */
#define PG_TYPE_WATCH (pg_watch_get_type())
G_DECLARE_FINAL_TYPE(PgWatch, pg_watch, PG, WATCH, GObject)

/* It starts inactive. `search` is static. */
PgWatch *pg_watch_new(PgStudio *studio, const PgSearch *search);
/* Turning it off abandons a search that is running, and keeps one that has ended until an edit. */
void pg_watch_set_active(PgWatch *self, gboolean active);

/* Searches afresh, if it is active and the puzzle suits. After giving up, it has no time limit. */
void pg_watch_start(PgWatch *self);
/* Ends the search early, and keeps what it has found. */
void pg_watch_stop(PgWatch *self);

PgWatchState pg_watch_get_state(PgWatch *self);
/* Whether it is searching, and has been for long enough to be worth showing progress. */
gboolean pg_watch_is_slow(PgWatch *self);
/* From 0 to 1, while searching. */
double pg_watch_get_progress(PgWatch *self);
/* NULL while idle. */
gpointer pg_watch_get_findings(PgWatch *self);
/* NULL until the search has ended. */
gconstpointer pg_watch_get_result(PgWatch *self);
/* Whether the state, findings and result are still those of the puzzle before an edit. They may
 * stay on show, but nothing must be done with them. */
gboolean pg_watch_is_outgoing(PgWatch *self);
