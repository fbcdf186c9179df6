/* From text as people paste it to bare rows and headers. Each stage rewrites the whole text in
 * linear time and keeps its lines in place, so that messages can name a line of the input. */
#pragma once

#include <glib.h>
#include <string.h>

/* Starts a line that was split off the one before it, and so has the same number. */
#define PG_TIDY_SAME_LINE '\x01'
/* Stands for a line that is certainly no row, such as a fence. */
#define PG_TIDY_MARKUP '\x02'
/* Stands for a line whose cells are in a later one, and which is therefore not a blank line. */
#define PG_TIDY_MOVED '\x03'

typedef struct {
  guint first, last;
} PgLineRange;

/* The stages, in their order. After the first, every line ends in LF. */
void pg_tidy_characters(const char *start, const char *end, GString *out);
void pg_tidy_comments(const char *start, const char *end, GString *out);
void pg_tidy_directions(const char *start, const char *end, GString *out);
/* Sets `dropped` to the first and last line on which it left out words beside a row, or to 0. */
void pg_tidy_literals(const char *start, const char *end, GString *out, PgLineRange *dropped);
void pg_tidy_separators(const char *start, const char *end, GString *out);

typedef struct {
  const char *start, *end;
} PgSpan;

/* Unlike strchr(), never finds a NUL. */
static inline gboolean
pg_is_among(char c, const char *set)
{
  for (; *set != '\0'; set++) {
    if (*set == c)
      return TRUE;
  }
  return FALSE;
}

static inline gsize
pg_span_length(PgSpan span)
{
  return span.end - span.start;
}

static inline PgSpan
pg_span_trim(PgSpan span)
{
  while (span.start < span.end && g_ascii_isspace(*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

static inline gboolean
pg_span_starts(PgSpan span, const char *prefix)
{
  return pg_span_length(span) >= strlen(prefix) && memcmp(span.start, prefix, strlen(prefix)) == 0;
}

static inline gboolean
pg_span_is(PgSpan span, const char *text)
{
  return pg_span_length(span) == strlen(text) && pg_span_starts(span, text);
}

/* How many of the bytes are in `set`. */
static inline gsize
pg_span_count(PgSpan span, const char *set)
{
  gsize count = 0;

  for (const char *c = span.start; c < span.end; c++)
    count += pg_is_among(*c, set);
  return count;
}

static inline gboolean
pg_span_is_all(PgSpan span, const char *set)
{
  while (span.start < span.end && pg_is_among(*span.start, set))
    span.start++;
  return span.start == span.end;
}

/* Moves what precedes the next `separator`, or else all that is left, from `rest` to the result. */
static inline PgSpan
pg_span_take(PgSpan *rest, char separator)
{
  const char *found = memchr(rest->start, separator, pg_span_length(*rest));
  PgSpan taken = {rest->start, found != NULL ? found : rest->end};

  rest->start = found != NULL ? found + 1 : rest->end;
  return taken;
}

static inline void
pg_span_append(PgSpan span, GString *out)
{
  g_string_append_len(out, span.start, span.end - span.start);
}

/* Every way to spell a cell in ASCII. */
#define PG_DIGITS "0123456789"
#define PG_MINES_CELLS ".*XMExme" PG_DIGITS
#define PG_PUYO_LETTERS "RGBYPOrgbypo"
#define PG_PUYO_SIGNS "#@%=!+$"
#define PG_PUYO_CELLS "." PG_PUYO_LETTERS PG_PUYO_SIGNS "6789"

/* Whether a text is spaced out as in “R . G”. */
static inline gboolean
pg_span_is_spaced(PgSpan span)
{
  for (const char *c = span.start; c + 1 < span.end; c++) {
    if (c[0] != ' ' && c[1] != ' ')
      return FALSE;
  }
  return TRUE;
}
