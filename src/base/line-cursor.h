/* Steps through the lines of a text, whichever way they end. */
#pragma once

#include "base/span.h"

/* Copy a cursor to look ahead or to come back. */
typedef struct {
  PgSpan text;  /* The current line, without its end. */
  guint number; /* The number of the current line, from 1. */
  PgSpan rest;
  const char *line_feed; /* The next "\n", kept so that a text without any is searched only once. */
} PgLineCursor;

/* A cursor before the first line. */
PgLineCursor pg_line_cursor_begin(PgSpan text);
/* At the end of the text, returns FALSE and leaves the cursor as it was. */
gboolean pg_line_cursor_next(PgLineCursor *cursor);
