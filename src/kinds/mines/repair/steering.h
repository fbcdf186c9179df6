/* Brings the clicks of a board of any size into their range, by the heat map. */
#pragma once

#include "kinds/mines/repair/task.h"

/* Adds and removes the mines that change the clicks most, until the clicks are in range and the
 * task has no surplus. It gives up when that no longer helps, and may then leave a surplus. */
void pg_steer_clicks(PgRepairTask *task);
