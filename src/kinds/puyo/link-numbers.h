/* The overlay that numbers each piece of the drawing by the link in which it pops or is cleared. */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

/* As PgOverlay.make. `summary` says how many pieces pop. */
PgScene *pg_puyo_link_numbers_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                                    char **summary);
/* As PgOverlay.make_for_steps. For a replay, the moves stand on the drawing as ghosts, and each
 * turn's chain counts from 1. */
PgScene *pg_puyo_link_numbers_for_steps(const PgTimeline *steps, const PgSearchLimits *limits,
                                        char **summary);
