/* What a player sees at a glance. Each function looks at an open number with unknown neighbours,
 * and returns whether it made a step. */
#pragma once

#include "kinds/mines/logic/knowledge.h"

gboolean pg_logic_try_number(PgKnowledge *knowledge, PgPlace number);
gboolean pg_logic_try_pairs(PgKnowledge *knowledge, PgPlace number);
