/* The proof of a position as a timeline. Step 0 shows the whole answer: the certain cells and the
 * chances of the others, or the numbers that conflict. Each later step shows one deduction, with
 * the numbers that force it and the cells that are settled by then. */
#pragma once

#include "kinds/position/chances.h"

/* As PgKind.explain. */
PgTimeline *pg_position_steps_new(const PgPuzzle *puzzle, GCancellable *cancellable);

/* `steps` is such a timeline, here and below. The result is borrowed. */
const PgChances *pg_position_steps_get_chances(const PgTimeline *steps);
/* Returns the steps that it takes to settle the certain `cell`, in order, as guint. */
GArray *pg_position_steps_list_needed(const PgTimeline *steps, PgPoint cell);
/* As pg_timeline_scene(), but it shows only what the first `count` of the `needed` steps settle. */
PgScene *pg_position_steps_scene_of(const PgTimeline *steps, const GArray *needed, guint count);
