/* Freeing what is so large that the main loop would stall. */
#pragma once

#include "core/collection.h"

/* Calls `release(data)` on a worker. */
void pg_discard(gpointer data, GDestroyNotify release);
/* Frees it: on a worker, if it has many puzzles. */
void pg_discard_collection(PgCollection *collection);
