/* Solves a puzzle on a worker: the answer first, then the steps.
 *
 * Most puzzles are solved by the next frame, and views that emptied themselves meanwhile would
 * flicker on every edit. So the outgoing results stay for a moment, and are withdrawn if the new
 * ones take any longer. A result that arrives for an earlier puzzle is never given out. */
#pragma once

#include "core/kind.h"

/* Signal "changed": the answer or the timeline is different. */
#define PG_TYPE_ANALYSIS (pg_analysis_get_type())
G_DECLARE_FINAL_TYPE(PgAnalysis, pg_analysis, PG, ANALYSIS, GObject)

PgAnalysis *pg_analysis_new(void);
/* `puzzle` may be NULL. Returns FALSE, and solves nothing, if it is the same problem as before. */
gboolean pg_analysis_set_puzzle(PgAnalysis *self, const PgPuzzle *puzzle);
/* Withdraws outgoing results at once, for when they are of another board altogether. */
void pg_analysis_withdraw(PgAnalysis *self);

/* Each may be NULL. */
const PgAnswer *pg_analysis_get_answer(PgAnalysis *self);
const PgTimeline *pg_analysis_get_timeline(PgAnalysis *self);
/* Whether both are there and belong to the present puzzle. */
gboolean pg_analysis_is_complete(PgAnalysis *self);
