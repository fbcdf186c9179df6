/* The lines of a text that say something. */
#pragma once

#include "formats/tidy/tidy.h"

/* A line that is not blank. It points into the text and is also the cursor: copy it to look ahead
 * or to come back. */
typedef struct {
  const char *text;
  gsize length;
  guint number; /* In the input, from 1. */
  guint gap;    /* Blank lines just before it. */
  const char *rest, *end;
  gboolean tidied; /* Whether the text has the marks of tidy.h. */
} PgLine;

/* A cursor before the first line. */
PgLine pg_line_begin(const char *start, const char *end, gboolean tidied);
/* At the end of the text, returns FALSE and leaves `line` as it was. */
gboolean pg_line_next(PgLine *line);

/* pg_line_next() for a caller who knows that the next line comes at once, and has the same length
 * and line break. */
static inline void
pg_line_step(PgLine *line)
{
  gsize stride = line->rest - line->text;

  line->text = line->rest;
  line->rest += stride;
  line->number++;
  line->gap = 0;
}

static inline PgSpan
pg_line_span(const PgLine *line)
{
  return (PgSpan){line->text, line->text + line->length};
}

/* Whether the line is one number, or two with a space between. Numbers stop at G_MAXUINT32. */
gboolean pg_line_read_number(const PgLine *line, guint *number);
gboolean pg_line_read_pair(const PgLine *line, guint *first, guint *second);
