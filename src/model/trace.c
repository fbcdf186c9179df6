#include "model/trace.h"

gpointer
pg_trace_new(gsize size, const PgTraceClass *class, const PgPuzzle *puzzle)
{
  PgTrace *trace = pg_timeline_new(size, &class->timeline, puzzle);

  trace->timeline.is_trace = TRUE;
  trace->moves = g_array_new(FALSE, FALSE, sizeof(PgTraceSpan));
  return trace;
}

void
pg_trace_unref(PgTrace *trace)
{
  pg_timeline_unref(&trace->timeline);
}

PgTraceState
pg_trace_inspect(const PgTrace *trace, guint step)
{
  const PgTraceClass *class = (const PgTraceClass *)trace->timeline.class;
  PgTraceState state = {.line = PG_TRACE_NO_LINE};

  g_assert(step <= trace->timeline.length);
  class->inspect(trace, step, &state);
  return state;
}

guint
pg_trace_get_move(const PgTrace *trace, guint step)
{
  guint low = 0;
  guint high = trace->moves->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (g_array_index(trace->moves, PgTraceSpan, middle).first <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

PgTraceSpan
pg_trace_get_span(const PgTrace *trace, guint move)
{
  g_assert(move <= trace->moves->len);
  return move == 0 ? (PgTraceSpan){0, 0} : g_array_index(trace->moves, PgTraceSpan, move - 1);
}

double
pg_trace_step_duration(const PgTimeline *timeline, guint step)
{
  return 0.3;
}

void
pg_trace_state_add_counter(PgTraceState *state, const char *name, guint64 value)
{
  g_assert(state->n_counters < PG_TRACE_MAX_COUNTERS);
  state->counters[state->n_counters].name = name;
  state->counters[state->n_counters++].value = value;
}
