/* Removes the guesses of a board of any size, one place at a time. */
#pragma once

#include "kinds/mines/repair/task.h"

/* Plays the task's board from its start, and adds or removes a mine wherever logic is stuck, which
 * may leave a surplus. Returns the number of those places. A change can spoil an earlier deduction,
 * so only 0, before the deadline, means that the board needs no guess. */
guint pg_mend_guesses(PgRepairTask *task);
