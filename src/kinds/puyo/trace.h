/* The plain solver's chain, one event of its searches at a time. */
#pragma once

#include "model/trace.h"

/* As PgKind.trace. */
PgTrace *pg_puyo_trace_new(const PgPuzzle *puzzle, GCancellable *cancellable, GError **error);
/* The same, with another limit than PG_TRACE_MAX_STEPS. */
PgTrace *pg_puyo_trace_new_within(const PgPuzzle *puzzle, guint max_steps,
                                  GCancellable *cancellable, GError **error);
