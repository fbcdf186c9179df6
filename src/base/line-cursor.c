#include "base/line-cursor.h"

static const char *
find_or_end(PgSpan span, char byte)
{
  const char *found = memchr(span.start, byte, pg_span_length(span));

  return found != NULL ? found : span.end;
}

PgLineCursor
pg_line_cursor_begin(PgSpan text)
{
  return (PgLineCursor){{text.start, text.start}, 0, text, find_or_end(text, '\n')};
}

gboolean
pg_line_cursor_next(PgLineCursor *cursor)
{
  PgSpan *rest = &cursor->rest;

  if (pg_span_is_empty(*rest))
    return FALSE;
  if (cursor->line_feed < rest->start)
    cursor->line_feed = find_or_end(*rest, '\n');

  const char *end = find_or_end((PgSpan){rest->start, cursor->line_feed}, '\r');
  cursor->text = (PgSpan){rest->start, end};
  cursor->number++;

  /* A file that was converted twice ends its lines in CR CR LF. */
  rest->start = end;
  if (pg_span_starts(*rest, "\r\n") || pg_span_starts(*rest, "\r\r\n"))
    rest->start = cursor->line_feed;
  rest->start += rest->start < rest->end;
  return TRUE;
}
