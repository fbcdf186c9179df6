/* Each of these releases its data at once, unless there is so much that the main loop would stall.
 * A worker then does it. */
#pragma once

#include "model/collection.h"
#include "model/timeline.h"

void pg_discard_collection(PgCollection *collection);
void pg_discard_timeline(PgTimeline *timeline);
/* For anything else that grows with the size of `puzzle`. */
void pg_discard_result(const PgPuzzle *puzzle, gpointer result, GDestroyNotify release);
