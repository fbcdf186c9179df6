/* An overlay is a set of marks that the board can show on the drawing, one overlay at a time. */
#pragma once

#include "base/search-limits.h"
#include "model/timeline.h"

typedef struct {
  const char *id;
  const char *label;  /* The label is marked with N_(). */
  const char *legend; /* How to read the overlay, marked with N_(); or NULL. */
  /* Runs on a worker, and returns the drawing with the overlay's marks, or NULL when cancelled. It
   * may set `summary` to its findings in words. The solution's overlay has no such function, since
   * its marks come with the steps. */
  PgScene *(*make)(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary);
  /* Up to this many cells, `make` is so quick that an edit lets it finish, and the old marks stay
   * until new ones are ready. The overlay then keeps up with a stroke however busy the machine
   * is. */
  int quick_cells;
  /* Takes the place of `make` in a window, for marks that depend on the steps on show; or NULL. */
  PgScene *(*make_for_steps)(const PgTimeline *steps, const PgSearchLimits *limits, char **summary);
  /* Whether a spot has a mark that the legend describes. NULL means that every scene has some. */
  gboolean (*is_marked)(const PgSpot *spot);
} PgOverlay;

/* The solution comes first, and an entry without an id ends the list. `kind` may be NULL. */
const PgOverlay *pg_overlays_of(const PgKind *kind);
/* Returns the solution's overlay if the kind has none with `id`. Either argument may be NULL. */
const PgOverlay *pg_overlay_find(const PgKind *kind, const char *id);
