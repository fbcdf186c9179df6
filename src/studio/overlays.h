/* The overlay that the user chose for each kind, as a live result. */
#pragma once

#include "base/runner.h"
#include "model/kind.h"

/* Properties: "chosen-id", "summary", "needs-legend" (the scene has marks that the overlay's
 * legend describes) and "runner".
 * Signal "changed": the overlay on show, its scene or its summary is different. */
#define PG_TYPE_OVERLAYS (pg_overlays_get_type())
G_DECLARE_FINAL_TYPE(PgOverlays, pg_overlays, PG, OVERLAYS, GObject)

PgOverlays *pg_overlays_new(void);

/* `puzzle` may be NULL. `steps` are its steps on show; no work is done while they are NULL. */
void pg_overlays_follow(PgOverlays *self, const PgPuzzle *puzzle, const PgTimeline *steps);
/* Drops outgoing marks at once. Call it when another board comes into view. */
void pg_overlays_drop_outgoing(PgOverlays *self);

/* Each kind keeps its own choice. An id that the puzzle's kind lacks chooses the solution. */
void pg_overlays_choose(PgOverlays *self, const char *id);
/* Returns the choice for the puzzle's kind, which is never NULL. */
const PgOverlay *pg_overlays_get_chosen(PgOverlays *self);

/* Returns the drawing with the overlay's marks so far, or NULL if the solution is chosen. */
PgScene *pg_overlays_scene(PgOverlays *self, const PgPuzzle *puzzle);
/* Returns NULL while the overlay has no summary. */
const char *pg_overlays_get_summary(PgOverlays *self);
/* The runner reports the progress of the overlay's search. */
PgRunner *pg_overlays_get_runner(PgOverlays *self);
