/* The record of a scan that starts breadth-first searches, and reaches each cell at most once.
 *
 * No state of the board or the queue is stored. Cells only ever join the end of one long list, so
 * the queue at any step is a stretch of that list; and a cell's marks at any step follow from when
 * it was reached and where it stands in the list. */
#pragma once

#include "model/listener.h"
#include "model/trace.h"

/* What an event does with its cell. */
typedef enum {
  PG_TRACE_SCAN = 1 << 0, /* The scan moves there; off the board for PG_NOWHERE. */
  PG_TRACE_REACH = 1 << 1,
  PG_TRACE_ENQUEUE = 1 << 2,
  PG_TRACE_TAKE = 1 << 3, /* It leaves the queue, and is current until the next PG_TRACE_SCAN. */
} PgTraceEffect;

typedef struct {
  gint16 x, y;
} PgTraceCell;

/* An event, and the search after it. */
typedef struct {
  PgTraceCell cell, scan;
  guint32 head, tail; /* The queue, as indexes in the list. */
  guint32 reached;    /* How many cells. */
  guint8 event;
  guint8 has_current; /* It is the one before `head`. */
} PgTraceEntry;

/* The fields are for reading. */
typedef struct {
  int width;
  GArray *entries; /* A PgTraceEntry for each step. That of step 0 has no event. */
  GArray *list;    /* Every PgPoint that was ever queued, in order. */
  struct {
    guint32 reached_at; /* A step; 0 for never. */
    guint32 tail;       /* The length of the list once it joined; 0 for never. */
  } * cells;
} PgTraceLog;

PgTraceLog *pg_trace_log_new(const PgGrid *grid);
void pg_trace_log_free(PgTraceLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgTraceLog, pg_trace_log_free)

/* Returns the event's step. */
guint pg_trace_log_add(PgTraceLog *log, int event, PgPoint cell, PgTraceEffect effects);

const PgTraceEntry *pg_trace_log_get(const PgTraceLog *log, guint step);
/* PG_MARK_SCAN or not, and for a cell that has been reached one of PG_MARK_CURRENT,
 * PG_MARK_FRONTIER and PG_MARK_VISITED. */
guint32 pg_trace_log_get_marks(const PgTraceLog *log, guint step, PgPoint cell);
/* The cell of the step's event; empty if it has none. */
PgRect pg_trace_log_get_focus(const PgTraceLog *log, guint step);
void pg_trace_log_read_queue(const PgTraceLog *log, guint step, PgTraceState *state);
