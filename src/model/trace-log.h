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
  PG_TRACE_SCAN = 1 << 0, /* The scan moves to the cell, or off the board for PG_NOWHERE. */
  PG_TRACE_REACH = 1 << 1,
  PG_TRACE_ENQUEUE = 1 << 2,
  PG_TRACE_TAKE = 1 << 3, /* The cell leaves the queue, and is current until the next scan. */
} PgTraceEffect;

typedef struct {
  gint16 x, y;
} PgTraceCell;

/* An entry holds an event, and the state of the search after that event. */
typedef struct {
  PgTraceCell cell, scan;
  guint32 head, tail; /* The queue is this stretch of the list. */
  guint32 reached;    /* How many cells have been reached. */
  guint8 event;
  guint8 has_current; /* Whether there is a current cell, which is the one before `head`. */
} PgTraceEntry;

/* The fields are for reading. */
typedef struct {
  int width;
  GArray *entries; /* A PgTraceEntry for each step. That of step 0 has no event. */
  GArray *list;    /* Every PgPoint that was ever queued, in order. */
  struct {
    guint32 reached_at; /* The step that reached the cell; 0 for none. */
    guint32 tail;       /* The length of the list once the cell joined it; 0 if it never did. */
  } * cells;
} PgTraceLog;

PgTraceLog *pg_trace_log_new(const PgGrid *grid);
void pg_trace_log_free(PgTraceLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgTraceLog, pg_trace_log_free)

/* Returns the event's step. */
guint pg_trace_log_add(PgTraceLog *log, int event, PgPoint cell, PgTraceEffect effects);

const PgTraceEntry *pg_trace_log_get(const PgTraceLog *log, guint step);
/* Returns PG_MARK_SCAN if the scan stands on `cell` and, if the cell has been reached, one of
 * PG_MARK_CURRENT, PG_MARK_FRONTIER and PG_MARK_VISITED. */
guint32 pg_trace_log_get_marks(const PgTraceLog *log, guint step, PgPoint cell);
/* Returns the cell of the step's event, or an empty rectangle if the event has no cell. */
PgRect pg_trace_log_get_focus(const PgTraceLog *log, guint step);
void pg_trace_log_read_queue(const PgTraceLog *log, guint step, PgTraceState *state);
