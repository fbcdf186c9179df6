/* The last resort: every layout that fits the numbers and the mine total, as paths through a graph
 * with a layer for each cell of the frontier. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/logic/knowledge.h"

/* The unknown cells that touch no number. */
typedef struct {
  int safe, mines;
} PgInterior;

typedef enum {
  PG_CENSUS_STEP_MADE,
  PG_CENSUS_NOTHING_FORCED,
  PG_CENSUS_TOO_LARGE, /* Also when the deadline has passed. */
} PgCensusResult;

/* For both, the numbers with unknown neighbours are exactly those that wait on the frontier. */
PgInterior pg_logic_count_interior(PgKnowledge *knowledge);
PgCensusResult pg_logic_take_census(PgKnowledge *knowledge, const PgDeadline *deadline);
