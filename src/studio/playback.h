/* A position in a timeline, and its motion. It has no clock: whoever draws it advances it. */
#pragma once

#include "model/timeline.h"

#include <glib-object.h>

/* Signal "changed": the timeline or the step is different, or motion has begun or ended.
 * Signal "moved": as "changed", and also for every change of phase. */
#define PG_TYPE_PLAYBACK (pg_playback_get_type())
G_DECLARE_FINAL_TYPE(PgPlayback, pg_playback, PG, PLAYBACK, GObject)

PgPlayback *pg_playback_new(void);

/* NULL goes back to step 0. What is asked for until the next timeline comes is done then, so a key
 * pressed right after an edit is not lost. Between a trace and other steps of the same puzzle, the
 * place is kept. */
void pg_playback_set_timeline(PgPlayback *self, const PgTimeline *timeline);
const PgTimeline *pg_playback_get_timeline(PgPlayback *self);
/* When FALSE, each step is shown at rest. */
void pg_playback_set_animated(PgPlayback *self, gboolean animated);

guint pg_playback_get_step(PgPlayback *self);
double pg_playback_get_phase(PgPlayback *self);
gboolean pg_playback_is_playing(PgPlayback *self);
/* Whether it needs pg_playback_advance(). */
gboolean pg_playback_is_moving(PgPlayback *self);

/* These stop playing. A step past the end is the last. */
void pg_playback_seek(PgPlayback *self, guint step);
void pg_playback_previous(PgPlayback *self);
/* These two also show the step's motion. */
void pg_playback_show(PgPlayback *self, guint step);
void pg_playback_next(PgPlayback *self);

/* From the last step, playing starts over. */
void pg_playback_toggle(PgPlayback *self);
void pg_playback_advance(PgPlayback *self, double seconds);
