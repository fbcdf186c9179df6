/* The trace of the plain solver, with a step for each of its events. */
#pragma once

#include "model/trace.h"

/* As PgKind.trace. */
PgTrace *pg_puyo_trace_new(const PgPuzzle *puzzle, GCancellable *cancellable, GError **error);
/* As pg_puyo_trace_new(), with `max_steps` in place of PG_TRACE_MAX_STEPS. */
PgTrace *pg_puyo_trace_new_within(const PgPuzzle *puzzle, guint max_steps,
                                  GCancellable *cancellable, GError **error);
