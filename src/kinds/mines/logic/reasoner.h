/* Plays a board by logic, always with the easiest rule that applies. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/logic/knowledge.h"

/* Returns once the board is clear or no further step is found. After PG_LOGIC_STUCK, the list of
 * PG_STAGE_FRONTIER holds just the numbers with unknown neighbours. `progress` may be NULL. */
PgLogicVerdict pg_logic_reason(PgKnowledge *knowledge, const PgDeadline *deadline,
                               PgProgress *progress);
