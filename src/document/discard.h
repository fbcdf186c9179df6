#pragma once

#include "core/collection.h"

/* Frees it: on a worker, if it has so many puzzles that the main loop would stall. */
void pg_discard_collection(PgCollection *collection);
