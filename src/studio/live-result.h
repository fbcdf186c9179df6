/* Keeps the result of a search up to date with a puzzle. The answer, the steps, the overlay and
 * the Design page's searches are each one of these.
 *
 * Most searches end within a few frames, and a view that emptied itself meanwhile would flicker on
 * every edit. So the result for the puzzle before can stay on show for a while, as outgoing. */
#pragma once

#include "base/runner.h"
#include "model/search.h"

/* How long the previous result stays on show, as outgoing. */
typedef enum {
  PG_KEEP_NOTHING,
  PG_KEEP_BRIEFLY, /* For PgLiveTiming.grace_milliseconds, or until the next result. */
  PG_KEEP_UNTIL_REPLACED,
} PgKeep;

typedef struct {
  PgLane lane;
  guint pause_milliseconds; /* The wait after an edit, so that a stroke makes one search. */
  guint grace_milliseconds;
} PgLiveTiming;

#define PG_TYPE_SEARCH_STATE (pg_search_state_get_type())
GType pg_search_state_get_type(void);

/* Properties: "active" (settable), "state", "has-result", "outgoing", "slow" and "runner".
 * Signal "result-changed": pg_live_result_get() returns something else.
 * Signal "changed": anything that the getters return may be different. It also comes a few times a
 * second while a long search runs. */
#define PG_TYPE_LIVE_RESULT (pg_live_result_get_type())
G_DECLARE_FINAL_TYPE(PgLiveResult, pg_live_result, PG, LIVE_RESULT, GObject)

/* `search` is static. The object starts inactive, and without a puzzle. */
PgLiveResult *pg_live_result_new(const PgSearch *search, PgLiveTiming timing);

/* `puzzle` may be NULL. Does nothing if it is the same problem as before. With
 * PG_KEEP_UNTIL_REPLACED a running search is left to finish, and gives the next outgoing result. */
void pg_live_result_follow(PgLiveResult *self, const PgPuzzle *puzzle, PgKeep keep);
/* Returns whether `puzzle`, which may be NULL, is the same problem as the one being followed. */
gboolean pg_live_result_follows(PgLiveResult *self, const PgPuzzle *puzzle);
/* Searches again, with another PgSearchInput.argument. Takes over `argument`, which must not change
 * and may be freed on any thread. `free_argument` may be NULL. */
void pg_live_result_set_argument(PgLiveResult *self, gpointer argument,
                                 GDestroyNotify free_argument, PgKeep keep);
/* Drops the outgoing result at once. */
void pg_live_result_drop_outgoing(PgLiveResult *self);
/* No search starts while the live result is inactive. A finished result stays until an edit. */
void pg_live_result_set_active(PgLiveResult *self, gboolean active);

/* Starts the search again, if the live result is active and the puzzle suits. If the last search
 * gave up, this one has no time limit. */
void pg_live_result_start(PgLiveResult *self);
/* Ends the search early, and keeps what it has found. */
void pg_live_result_stop(PgLiveResult *self);

/* Returns NULL until the search has ended. */
gconstpointer pg_live_result_get(PgLiveResult *self);
/* Returns what the search has found so far (see PgSearch.new_findings), or NULL while idle. */
gpointer pg_live_result_get_findings(PgLiveResult *self);
PgSearchState pg_live_result_get_state(PgLiveResult *self);
/* An outgoing result, with its findings and state, may be shown but must not be acted on. */
gboolean pg_live_result_is_outgoing(PgLiveResult *self);
/* A search is slow once it has run for long enough to be worth a progress bar. */
gboolean pg_live_result_is_slow(PgLiveResult *self);
/* The runner reports the search's progress. */
PgRunner *pg_live_result_get_runner(PgLiveResult *self);
