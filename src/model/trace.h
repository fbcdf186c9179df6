/* A trace is a timeline of the plain solver's single steps: finer than clicks and links, which are
 * called moves here. Besides a scene, each step has the solver's queue, its counters and a line of
 * pseudocode. The text of a step's caption is one plain sentence on what just happened; its
 * focus is empty for a step that is about no cell.
 *
 * Step 0 is the board before the solver starts, and the last step states the answer. Steps may be
 * asked for in any order, but neighbouring ones are the quickest. */
#pragma once

#include "model/timeline.h"

enum {
  PG_TRACE_MAX_CELLS = 1000 * 1000,
  PG_TRACE_MAX_STEPS = 100 * 1000 * 1000,
  PG_TRACE_MAX_QUEUED = 12,
  PG_TRACE_MAX_COUNTERS = 4,
  PG_TRACE_NO_LINE = -1,
};

typedef struct {
  int indent;       /* The indent counts levels, from 0. */
  const char *text; /* The text is marked with N_(). */
} PgCodeLine;

/* The solver's variables after a step. There is nothing to free. */
typedef struct {
  int line; /* The index in PgTrace.code of what was just done; PG_TRACE_NO_LINE at step 0. */
  guint queue_length;
  PgPoint queue[PG_TRACE_MAX_QUEUED]; /* The first entries of the queue. */
  guint n_counters;                   /* Every step of a trace has the same counters. */
  struct {
    const char *name; /* A static, translated name, such as "Clicks". */
    guint64 value;
  } counters[PG_TRACE_MAX_COUNTERS];
} PgTraceState;

typedef struct PgTrace PgTrace;

typedef struct {
  PgTimelineClass timeline;
  void (*inspect)(const PgTrace *trace, guint step, PgTraceState *state);
} PgTraceClass;

/* The steps of one move. */
typedef struct {
  guint first;
  guint last; /* After this step, the board is as the ordinary timeline shows it after the move. */
} PgTraceSpan;

struct PgTrace {
  PgTimeline timeline; /* Pass its address wherever a timeline is wanted. */
  const PgCodeLine *code;
  guint n_lines;
  GArray *moves; /* A PgTraceSpan for each step, from 1, of the ordinary timeline. */
};

/* For subclasses: `size` zeroed bytes that start with a PgTrace. Their `clear` frees `moves`. */
gpointer pg_trace_new(gsize size, const PgTraceClass *class, const PgPuzzle *puzzle);
void pg_trace_unref(PgTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgTrace, pg_trace_unref)

/* `step` runs from 0 to the timeline's length. */
PgTraceState pg_trace_inspect(const PgTrace *trace, guint step);
/* Returns the move that was last begun at `step`, or 0 before the first. */
guint pg_trace_get_move(const PgTrace *trace, guint step);
/* `move` is a step of the ordinary timeline. Move 0 spans step 0 alone. */
PgTraceSpan pg_trace_get_span(const PgTrace *trace, guint move);

/* For subclasses. All steps of all traces take the same time. */
double pg_trace_step_duration(const PgTimeline *timeline, guint step);
void pg_trace_state_add_counter(PgTraceState *state, const char *name, guint64 value);
