/* What the board can show on the drawing, one at a time. */
#pragma once

#include "base/search-limits.h"
#include "model/scene.h"

typedef struct {
  const char *id;
  const char *label;  /* Translate it with _(). */
  const char *legend; /* How to read it, or NULL. Translate it with _(). */
  /* Runs on a worker, and gives the drawing with the overlay's marks. It may set `summary` to what
   * it found, in words. Returns NULL only when cancelled. The solution has no such function, since
   * its marks come with the steps. */
  PgScene *(*make)(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary);
  /* Up to this many cells `make` is quick, so an edit lets it finish, and the outgoing marks stay
   * until there are newer ones. It then keeps up with a stroke however busy the machine is. */
  int quick_cells;
} PgOverlay;

/* The first is the solution, and an entry without an id ends the list. `kind` may be NULL. */
const PgOverlay *pg_overlays_of(const PgKind *kind);
/* The solution if the kind has no such overlay. Either argument may be NULL. */
const PgOverlay *pg_overlay_find(const PgKind *kind, const char *id);
