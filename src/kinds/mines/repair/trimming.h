/* Takes needless moves out of a repair. */
#pragma once

#include "kinds/mines/repair/task.h"

/* Takes back each move without which the task's board is no further from the goal. Every try plays
 * the whole board, so this is for boards of ordinary size. */
void pg_trim_moves(PgRepairTask *task);
