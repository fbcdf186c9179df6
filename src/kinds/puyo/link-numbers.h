/* The overlay that numbers each piece of the drawing by the link in which it pops or is cleared. */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

/* As PgOverlay.make. `summary` says how many pieces have a number. */
PgScene *pg_puyo_link_numbers_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                                    char **summary);
