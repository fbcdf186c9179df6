/* What one more puyo would do, as a picture and in words. */
#pragma once

#include "kinds/puyo/what-if.h"

/* The drawing with a ghost for each hint. `summary` receives the best hints, one a line. Returns
 * NULL only when cancelled. */
PgScene *pg_puyo_what_if_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                               char **summary);
