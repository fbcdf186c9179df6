/* The first stage of reading text: from bytes to the lines that say something. Later stages see
 * nothing else, so this is the place to undo encodings and decoration. */
#pragma once

#include <glib.h>

/* A line that is not blank, less the space at its end. It points into the input and is also the
 * cursor: copy it to look ahead or to come back. */
typedef struct {
  const char *text;
  gsize length;
  guint number; /* In the input, from 1. */
  guint gap;    /* Blank lines just before it. */
  const char *rest, *end;
  char terminator; /* LF, or CR in a text that has no LF. */
} PgLine;

/* Puts `line` before the first line. Fails on input that is not text in a known encoding. */
gboolean pg_line_begin(PgLine *line, const char *start, const char *end, GError **error);
/* At the end of the input, returns FALSE and leaves `line` as it was. */
gboolean pg_line_next(PgLine *line);

/* Whether the line is nothing but digits. Numbers past G_MAXUINT32 become that. */
gboolean pg_line_read_number(const PgLine *line, guint *number);
