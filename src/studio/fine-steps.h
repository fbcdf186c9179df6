/* Fine steps are the single steps of the plain solver, shown in place of clicks or links. */
#pragma once

#include "studio/analysis.h"

/* Returns NULL unless `timeline`, which may be NULL, is a trace. */
static inline const PgTrace *
pg_trace_of(const PgTimeline *timeline)
{
  return timeline != NULL && timeline->is_trace ? (const PgTrace *)timeline : NULL;
}

#define PG_STEPS_ALGORITHM "algorithm"

/* Turning the fine steps off leaves any other source of steps alone. */
void pg_fine_steps_set(PgAnalysis *analysis, gboolean wanted);
/* Returns whether the timeline is a trace or, while there is none, is expected to be one. */
gboolean pg_fine_steps_shown(PgAnalysis *analysis);
