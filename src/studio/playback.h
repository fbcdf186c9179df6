/* A position in a timeline. The playback has no clock: the widget that shows it advances it. */
#pragma once

#include "model/timeline.h"

#include <glib-object.h>

/* Properties: "step", "playing" and "moving"; and the settable "animated" and "speed", a factor.
 * Signal "changed": the timeline or the step is different, or motion has begun or ended.
 * Signal "moved": as "changed", and also for every change of phase. */
#define PG_TYPE_PLAYBACK (pg_playback_get_type())
G_DECLARE_FINAL_TYPE(PgPlayback, pg_playback, PG, PLAYBACK, GObject)

PgPlayback *pg_playback_new(void);

/* A NULL `timeline` goes back to step 0. Commands that come before the next timeline are applied to
 * it, so a key pressed right after an edit is not lost. Switching between a trace and other steps
 * of the same puzzle keeps the place. */
void pg_playback_set_timeline(PgPlayback *self, const PgTimeline *timeline);
const PgTimeline *pg_playback_get_timeline(PgPlayback *self);
/* Without animation, each step is shown at rest. */
void pg_playback_set_animated(PgPlayback *self, gboolean animated);

guint pg_playback_get_step(PgPlayback *self);
double pg_playback_get_phase(PgPlayback *self);
gboolean pg_playback_is_playing(PgPlayback *self);
/* While the playback is moving, call pg_playback_advance() in every frame. */
gboolean pg_playback_is_moving(PgPlayback *self);

/* These four stop playing. A step past the end stands for the last step. */
void pg_playback_seek(PgPlayback *self, guint step);
void pg_playback_previous(PgPlayback *self);
/* These two also show the step's motion. */
void pg_playback_show(PgPlayback *self, guint step);
void pg_playback_next(PgPlayback *self);
/* In a trace, this jumps to the end of the flood or the chain round that is under way, or else of
 * the next one. Any other timeline has a step for each of those, so it goes to the next step. */
void pg_playback_finish_move(PgPlayback *self);

/* Plays or pauses. From the last step, playing starts over. */
void pg_playback_toggle(PgPlayback *self);
void pg_playback_advance(PgPlayback *self, double seconds);
