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
  PG_MINE_TOTAL_STEP_MADE,
  PG_MINE_TOTAL_NOTHING_FORCED,
  PG_MINE_TOTAL_TOO_LARGE, /* Also when the deadline has passed. */
} PgMineTotalResult;

/* For both, the numbers with unknown neighbours are exactly those that wait on the frontier. */
PgInterior pg_logic_count_interior(PgKnowledge *knowledge);
PgMineTotalResult pg_logic_try_mine_total(PgKnowledge *knowledge, const PgDeadline *deadline);
