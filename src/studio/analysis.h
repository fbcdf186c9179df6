/* The answer to a puzzle and the steps on show, as two live results. The answer is found first. */
#pragma once

#include "model/kind.h"
#include "model/step-source.h"

/* Signal "changed": the answer, the timeline or the source of the steps is different. */
#define PG_TYPE_ANALYSIS (pg_analysis_get_type())
G_DECLARE_FINAL_TYPE(PgAnalysis, pg_analysis, PG, ANALYSIS, GObject)

PgAnalysis *pg_analysis_new(void);
/* `puzzle` may be NULL. Returns FALSE, and solves nothing, if it is the same problem as before. */
gboolean pg_analysis_set_puzzle(PgAnalysis *self, const PgPuzzle *puzzle);
/* Drops outgoing results at once, for when they are of another board altogether. */
void pg_analysis_withdraw(PgAnalysis *self);

/* Each may be NULL, or outgoing. */
const PgAnswer *pg_analysis_get_answer(PgAnalysis *self);
const PgTimeline *pg_analysis_get_timeline(PgAnalysis *self);
/* Whether both are there and belong to the present puzzle. */
gboolean pg_analysis_is_complete(PgAnalysis *self);

/* Copies the source's title, and takes over its data. PG_ANSWER_SOURCE goes back to the answer.
 *
 * With a lasting source, the steps on show go on playing until the new ones come. With one that
 * ends at an edit, they become outgoing as they do after an edit: playback returns to step 0, and
 * whatever is asked of it meanwhile is done when the new steps come. */
void pg_analysis_show_steps(PgAnalysis *self, PgStepSource source);
/* Goes back to the answer's steps, unless the source is a lasting one. */
void pg_analysis_leave_steps(PgAnalysis *self);
/* Changes the source's title only. */
void pg_analysis_rename_steps(PgAnalysis *self, const char *title);
/* Never NULL. Its steps may be yet to come. */
const PgStepSource *pg_analysis_get_source(PgAnalysis *self);
gboolean pg_analysis_has_source(PgAnalysis *self, const char *id);

/* Why the timeline is the answer's in spite of another source; or NULL. */
const char *pg_analysis_get_fallback_reason(PgAnalysis *self);
/* Whether the timeline, though of the present puzzle, is about to give way to other steps. */
gboolean pg_analysis_is_switching(PgAnalysis *self);
