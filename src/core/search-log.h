/* The record of a scan that starts breadth-first searches, and reaches each cell at most once.
 *
 * No state of the board or the queue is stored. Cells only ever join the end of one long list, so
 * the queue at any step is a stretch of that list; and a cell's marks at any step follow from when
 * it was reached and where it stands in the list. */
#pragma once

#include "core/listener.h"
#include "core/trace.h"

/* What an event does with its cell. */
typedef enum {
  PG_SEARCH_SCAN = 1 << 0, /* The scan moves there; off the board for PG_NOWHERE. */
  PG_SEARCH_REACH = 1 << 1,
  PG_SEARCH_ENQUEUE = 1 << 2,
  PG_SEARCH_TAKE = 1 << 3, /* It leaves the queue, and is current until the next PG_SEARCH_SCAN. */
} PgSearchEffect;

typedef struct {
  gint16 x, y;
} PgSearchCell;

/* An event, and the search after it. */
typedef struct {
  PgSearchCell cell, scan;
  guint32 head, tail; /* The queue, as indexes in the list. */
  guint32 reached;    /* How many cells. */
  guint8 event;
  guint8 has_current; /* It is the one before `head`. */
} PgSearchEntry;

/* The fields are for reading. */
typedef struct {
  int width;
  GArray *entries; /* A PgSearchEntry for each step. That of step 0 has no event. */
  GArray *list;    /* Every PgPoint that was ever queued, in order. */
  struct {
    guint32 reached_at; /* A step; 0 for never. */
    guint32 tail;       /* The length of the list once it joined; 0 for never. */
  } * cells;
} PgSearchLog;

PgSearchLog *pg_search_log_new(const PgGrid *grid);
void pg_search_log_free(PgSearchLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSearchLog, pg_search_log_free)

/* Returns the event's step. */
guint pg_search_log_add(PgSearchLog *log, int event, PgPoint cell, PgSearchEffect effects);

const PgSearchEntry *pg_search_log_get(const PgSearchLog *log, guint step);
/* PG_MARK_SCAN or not, and for a cell that has been reached one of PG_MARK_CURRENT,
 * PG_MARK_FRONTIER and PG_MARK_VISITED. */
guint32 pg_search_log_get_marks(const PgSearchLog *log, guint step, PgPoint cell);
/* The cell of the step's event; empty if it has none. */
PgRect pg_search_log_get_focus(const PgSearchLog *log, guint step);
void pg_search_log_read_queue(const PgSearchLog *log, guint step, PgTraceState *state);
