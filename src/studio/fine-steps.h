/* The plain solver's single steps, shown in place of clicks or links. */
#pragma once

#include "studio/analysis.h"

/* NULL unless `timeline`, which may be NULL, is a trace. */
static inline const PgTrace *
pg_trace_of(const PgTimeline *timeline)
{
  return timeline != NULL && timeline->is_trace ? (const PgTrace *)timeline : NULL;
}

#define PG_STEPS_ALGORITHM "algorithm"

/* Turning them off leaves any other source of steps alone. */
void pg_fine_steps_set(PgAnalysis *analysis, gboolean wanted);
/* Whether the timeline is a trace or, while there is none, is expected to be. */
gboolean pg_fine_steps_shown(PgAnalysis *analysis);
