/* The repair of a board that is too large, or too far from its goal, for the beam. */
#pragma once

#include "kinds/mines/repair/task.h"

/* Improves the task's board, which needs a start if it is to lose its guesses. A mine on the start
 * must have a free cell to go to. Returns whether the board meets the goal. */
gboolean pg_repair_in_rounds(PgRepairTask *task);
