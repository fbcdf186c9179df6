#include "core/search-log.h"

PgSearchLog *
pg_search_log_new(const PgGrid *grid)
{
  PgSearchLog *log = g_new(PgSearchLog, 1);
  PgSearchEntry start = {.cell = {-1, -1}, .scan = {-1, -1}};

  g_assert(grid->width <= G_MAXINT16 && grid->height <= G_MAXINT16);
  log->width = grid->width;
  log->entries = g_array_new(FALSE, FALSE, sizeof(PgSearchEntry));
  log->list = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  log->cells = g_malloc0_n((gsize)grid->width * grid->height, sizeof *log->cells);
  g_array_append_val(log->entries, start);
  return log;
}

void
pg_search_log_free(PgSearchLog *log)
{
  g_array_unref(log->entries);
  g_array_unref(log->list);
  g_free(log->cells);
  g_free(log);
}

guint
pg_search_log_add(PgSearchLog *log, int event, PgPoint cell, PgSearchEffect effects)
{
  guint step = log->entries->len;
  PgSearchEntry entry = *pg_search_log_get(log, step - 1);
  int place = cell.y * log->width + cell.x;

  entry.event = (guint8)event;
  entry.cell = (PgSearchCell){(gint16)cell.x, (gint16)cell.y};
  if (effects & PG_SEARCH_SCAN) {
    entry.scan = entry.cell;
    entry.has_current = FALSE;
  }
  if (effects & PG_SEARCH_REACH) {
    log->cells[place].reached_at = step;
    entry.reached++;
  }
  if (effects & PG_SEARCH_ENQUEUE) {
    g_array_append_val(log->list, cell);
    log->cells[place].tail = ++entry.tail;
  }
  if (effects & PG_SEARCH_TAKE) {
    g_assert(log->cells[place].tail == entry.head + 1);
    entry.head++;
    entry.has_current = TRUE;
  }
  g_array_append_val(log->entries, entry);
  return step;
}

const PgSearchEntry *
pg_search_log_get(const PgSearchLog *log, guint step)
{
  g_assert(step < log->entries->len);
  return &g_array_index(log->entries, PgSearchEntry, step);
}

guint32
pg_search_log_get_marks(const PgSearchLog *log, guint step, PgPoint cell)
{
  const PgSearchEntry *entry = pg_search_log_get(log, step);
  guint32 reached_at = log->cells[cell.y * log->width + cell.x].reached_at;
  guint32 tail = log->cells[cell.y * log->width + cell.x].tail;
  guint32 marks = cell.x == entry->scan.x && cell.y == entry->scan.y ? PG_MARK_SCAN : 0;

  if (reached_at == 0 || reached_at > step)
    return marks;
  if (tail > entry->head)
    return marks | PG_MARK_FRONTIER;
  return marks | (tail == entry->head && entry->has_current ? PG_MARK_CURRENT : PG_MARK_VISITED);
}

PgRect
pg_search_log_get_focus(const PgSearchLog *log, guint step)
{
  PgSearchCell cell = pg_search_log_get(log, step)->cell;

  return cell.x < 0 ? (PgRect){0} : (PgRect){cell.x, cell.y, 1, 1};
}

void
pg_search_log_read_queue(const PgSearchLog *log, guint step, PgTraceState *state)
{
  const PgSearchEntry *entry = pg_search_log_get(log, step);

  state->queue_length = entry->tail - entry->head;
  for (guint i = 0; i < MIN(state->queue_length, PG_TRACE_MAX_QUEUED); i++)
    state->queue[i] = g_array_index(log->list, PgPoint, entry->head + i);
}
