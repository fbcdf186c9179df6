/* The search for the fewest moves on a board of ordinary size. */
#pragma once

#include "kinds/mines/repair/task.h"

enum {
  PG_BEAM_MAX_CELLS = 4096
};

/* Puts the best board that it finds into the task, and settles the start if the task is to remove
 * guesses. The task's board must be the original, and must fall short of the goal. Returns whether
 * the new one meets it. */
gboolean pg_repair_by_beam(PgRepairTask *task);
