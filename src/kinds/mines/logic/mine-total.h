/* The last rule, which considers every layout that fits both the numbers and the total of mines. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/logic/knowledge.h"

/* The interior is made of the unknown cells that touch no number. These are their counts. */
typedef struct {
  int safe, mines;
} PgInterior;

typedef enum {
  PG_MINE_TOTAL_STEP_MADE,
  PG_MINE_TOTAL_NOTHING_FORCED,
  PG_MINE_TOTAL_TOO_LARGE, /* The count reached a cap, or the deadline passed. */
} PgMineTotalResult;

/* These functions need every number with unknown neighbours, and no other, at PG_STAGE_FRONTIER. */
PgInterior pg_logic_count_interior(PgKnowledge *knowledge);
PgMineTotalResult pg_logic_try_mine_total(PgKnowledge *knowledge, const PgDeadline *deadline);
/* Gives the proof, which `knowledge` must have, its chances, unless the count gives up. */
void pg_logic_record_chances(PgKnowledge *knowledge, const PgDeadline *deadline);
