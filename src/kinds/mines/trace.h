/* The plain solver's game, one event of its search at a time. */
#pragma once

#include "model/trace.h"

/* As PgKind.trace. */
PgTrace *pg_mines_trace_new(const PgPuzzle *puzzle, GCancellable *cancellable, GError **error);
