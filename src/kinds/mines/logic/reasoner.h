/* Plays on by logic, always with the easiest rule that applies. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/logic/knowledge.h"

/* Returns once the board is clear or no further step is found. If it is stuck, the numbers with
 * unknown neighbours are exactly those that wait on the frontier. `progress` may be NULL. */
PgLogicVerdict pg_logic_reason(PgKnowledge *knowledge, const PgDeadline *deadline,
                               PgProgress *progress);
