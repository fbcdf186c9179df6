#include "formats/text-lines.h"

PgLine
pg_line_begin(const char *start, const char *end, gboolean tidied)
{
  return (PgLine){.rest = start, .end = end, .tidied = tidied};
}

gboolean
pg_line_next(PgLine *line)
{
  PgSpan rest = {line->rest, line->end};
  guint number = line->number;

  for (guint gap = 0; rest.start < rest.end;) {
    PgSpan text = pg_span_take(&rest, '\n');

    if (line->tidied && *text.start == PG_TIDY_SAME_LINE)
      text.start++;
    else
      number++;
    if (text.start < text.end && text.end[-1] == '\r')
      text.end--;
    if (text.start == text.end) {
      gap++;
    } else if (!line->tidied || *text.start != PG_TIDY_MOVED) {
      *line = (PgLine){text.start, pg_span_length(text), number, gap, rest.start,
                       rest.end,   line->tidied};
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
read_number(PgSpan span, guint *number)
{
  guint64 value = 0;

  for (const char *c = span.start; c < span.end; c++) {
    if (!g_ascii_isdigit(*c))
      return FALSE;
    value = MIN(value * 10 + (*c - '0'), G_MAXUINT32);
  }
  *number = value;
  return span.start < span.end;
}

gboolean
pg_line_read_number(const PgLine *line, guint *number)
{
  return read_number(pg_line_span(line), number);
}

gboolean
pg_line_read_pair(const PgLine *line, guint *first, guint *second)
{
  PgSpan rest = pg_line_span(line);

  return g_ascii_isdigit(*line->text) && read_number(pg_span_take(&rest, ' '), first) &&
         read_number(rest, second);
}
