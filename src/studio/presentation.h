/* A lesson in front of a class: when the answer shows, and where a clicker's two buttons lead. */
#pragma once

#include "studio/studio.h"

/* Signal "changed": it has started or stopped. The studio tells whether the answer is concealed.
 * Signal "locked-changed": pg_presentation_is_locked() may be different. */
#define PG_TYPE_PRESENTATION (pg_presentation_get_type())
G_DECLARE_FINAL_TYPE(PgPresentation, pg_presentation, PG, PRESENTATION, GObject)

PgPresentation *pg_presentation_new(PgStudio *studio);

/* Starting and stopping keep the puzzle and the step. It never runs without a puzzle. */
void pg_presentation_set_running(PgPresentation *self, gboolean running);
gboolean pg_presentation_is_running(PgPresentation *self);

/* Each presentation starts locked: neither the pointer nor a key may edit the document. */
gboolean pg_presentation_is_locked(PgPresentation *self);
void pg_presentation_toggle_drawing(PgPresentation *self);

/* The answer shows by itself on the last step. Once asked for, it stays until another puzzle comes
 * into view; once put away, until the step changes. */
void pg_presentation_toggle_answer(PgPresentation *self);
/* Shows the answer if no step is left, and returns whether that was news. A puzzle without steps
 * needs this, as it would otherwise give itself away on arrival. */
gboolean pg_presentation_conclude(PgPresentation *self);

/* Through the steps, to the answer, and on to the start of the next puzzle. Presses that come
 * during a solve are carried out after it. */
void pg_presentation_forward(PgPresentation *self);
/* From the start of a puzzle, to the last step of the one before. */
void pg_presentation_back(PgPresentation *self);
