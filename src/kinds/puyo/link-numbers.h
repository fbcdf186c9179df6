/* The link in which each piece of the drawing goes. */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

/* The drawing, with that link as the label of each puyo that pops and each piece that is cleared.
 * `summary` receives how many they are, in words. Returns NULL only when cancelled. */
PgScene *pg_puyo_link_numbers_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                                    char **summary);
