/* Turns a position with several safe cells into a puzzle with one. */
#pragma once

#include "kinds/position/chances.h"

/* Returns the cells of such a puzzle, with the hardest answer that a short search finds; or NULL.
 * The numbers that it adds fit some layout, though not always that of the game which the position
 * came from. Layouts must fit `chances`. */
PgGrid *pg_position_keep_one_answer(const PgChances *chances, int total,
                                    const PgDeadline *deadline);
