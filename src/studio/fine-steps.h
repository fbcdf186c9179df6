/* The explainer that shows the plain solver's single steps in place of clicks or links. */
#pragma once

#include "studio/analysis.h"

/* NULL unless `timeline`, which may be NULL, is a trace. */
static inline const PgTrace *
pg_trace_of(const PgTimeline *timeline)
{
  return timeline != NULL && timeline->is_trace ? (const PgTrace *)timeline : NULL;
}

/* Turning them off leaves any other explainer alone. */
void pg_fine_steps_set(PgAnalysis *analysis, gboolean wanted);
/* Whether they are asked for. They may be yet to come, or not suit the puzzle. */
gboolean pg_fine_steps_wanted(PgAnalysis *analysis);
/* Whether the timeline is a trace or, while there is none, is expected to be. */
gboolean pg_fine_steps_shown(PgAnalysis *analysis);
