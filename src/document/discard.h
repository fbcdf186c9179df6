/* These functions free their data at once, or on a worker if that would stall the main loop. */
#pragma once

#include "model/collection.h"
#include "model/timeline.h"

void pg_discard_collection(PgCollection *collection);
void pg_discard_timeline(PgTimeline *timeline);
/* `result` is any other data whose size grows with that of `puzzle`. */
void pg_discard_result(const PgPuzzle *puzzle, gpointer result, GDestroyNotify release);
