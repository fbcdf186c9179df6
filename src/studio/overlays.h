/* The overlay that the user chose for each kind, as a live result. */
#pragma once

#include "base/runner.h"
#include "model/kind.h"

/* Signal "changed": the overlay on show, its scene or its summary is different. */
#define PG_TYPE_OVERLAYS (pg_overlays_get_type())
G_DECLARE_FINAL_TYPE(PgOverlays, pg_overlays, PG, OVERLAYS, GObject)

PgOverlays *pg_overlays_new(void);

/* `puzzle` may be NULL. No work is done unless `may_work` is set. */
void pg_overlays_follow(PgOverlays *self, const PgPuzzle *puzzle, gboolean may_work);
/* Withdraws outgoing marks at once, for when they are of another board altogether. */
void pg_overlays_withdraw(PgOverlays *self);

/* Each kind keeps its own choice. An id that the puzzle's kind lacks chooses the solution. */
void pg_overlays_choose(PgOverlays *self, const char *id);
/* For the puzzle's kind. Never NULL. */
const PgOverlay *pg_overlays_get_chosen(PgOverlays *self);

/* The drawing with as much of its overlay as is known; NULL if the solution is chosen. */
PgScene *pg_overlays_scene(PgOverlays *self, const PgPuzzle *puzzle);
/* May be NULL. */
const char *pg_overlays_get_summary(PgOverlays *self);
/* To watch its progress. */
PgRunner *pg_overlays_get_runner(PgOverlays *self);
