/* A proof as a timeline: the covered board, the start, each deduction with the numbers that force
 * it and, unless the board is then clear, a last step for where logic stops.
 *
 * The cells that need a guess are the covered ones beside a number, or all the covered ones if
 * there are none such. Step 0 marks them on the drawing, and tints the others that stay covered.
 * Later steps show no more than the player knows, and the last one the proof's chances. */
#pragma once

#include "kinds/mines/logic/no-guess.h"
#include "model/timeline.h"

/* Takes over `proof`, which must be of the puzzle's grid. Returns NULL only when cancelled. */
PgTimeline *pg_mines_deductions_new(const PgPuzzle *puzzle, PgProof *proof,
                                    GCancellable *cancellable);
/* Returns the same proof without the deductions from one number. As these steps do not follow on
 * from each other, each shows its question: the cells that it settles are still covered. */
PgTimeline *pg_mines_deductions_keep_hard(const PgTimeline *deductions);
/* Returns a static sentence that explains the marks of step 0, and no others. */
const char *pg_mines_deductions_get_legend(const PgTimeline *deductions);
