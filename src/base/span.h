/* A piece of a text, which need not end in a NUL or be valid UTF-8. */
#pragma once

#include <glib.h>
#include <string.h>

#define PG_DIGITS "0123456789"

typedef struct {
  const char *start, *end;
} PgSpan;

/* The span is valid for as long as `bytes` is. */
static inline PgSpan
pg_span_of_bytes(GBytes *bytes)
{
  gsize size = g_bytes_get_size(bytes);
  const char *start = size > 0 ? g_bytes_get_data(bytes, NULL) : "";

  return (PgSpan){start, start + size};
}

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
  for (gsize left = pg_span_length(span); left > 0 && g_ascii_isspace(span.start[left - 1]); left--)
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

static inline gboolean
pg_span_is_empty(PgSpan span)
{
  return span.start == span.end;
}

static inline gboolean
pg_span_is_blank(PgSpan span)
{
  return pg_span_is_empty(pg_span_trim(span));
}

static inline gboolean
pg_span_ends(PgSpan span, const char *suffix)
{
  return pg_span_length(span) >= strlen(suffix) &&
         pg_span_is((PgSpan){span.end - strlen(suffix), span.end}, suffix);
}

static inline gboolean
pg_span_has_any(PgSpan span, const char *set)
{
  for (; *set != '\0'; set++) {
    if (memchr(span.start, *set, pg_span_length(span)) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* Where `text` first occurs, or NULL. */
static inline const char *
pg_span_find(PgSpan span, const char *text)
{
  for (; (span.start = memchr(span.start, *text, pg_span_length(span))) != NULL; span.start++) {
    if (pg_span_starts(span, text))
      return span.start;
  }
  return NULL;
}

/* Moves the next run of bytes that are not `separators` from `rest` to the result, which is empty
 * if there is none. */
static inline PgSpan
pg_span_take_token(PgSpan *rest, const char *separators)
{
  while (rest->start < rest->end && pg_is_among(*rest->start, separators))
    rest->start++;

  PgSpan token = {rest->start, rest->start};
  while (token.end < rest->end && !pg_is_among(*token.end, separators))
    token.end++;
  rest->start = token.end;
  return token;
}

/* Moves the first character out of `rest`, which is not empty. A byte that is not UTF-8 gives a
 * value that g_unichar_validate() rejects. */
static inline gunichar
pg_span_take_character(PgSpan *rest)
{
  if ((guchar)*rest->start < 0x80)
    return (guchar)*rest->start++;

  gunichar character = g_utf8_get_char_validated(rest->start, rest->end - rest->start);
  rest->start = g_unichar_validate(character) ? g_utf8_next_char(rest->start) : rest->start + 1;
  return character;
}

/* Whether the span is digits alone. `number` may be NULL, and stops at G_MAXUINT32. */
static inline gboolean
pg_span_read_number(PgSpan span, guint *number)
{
  guint64 value = 0;

  for (const char *c = span.start; c < span.end; c++) {
    if (!g_ascii_isdigit(*c))
      return FALSE;
    value = MIN(value * 10 + (*c - '0'), G_MAXUINT32);
  }
  if (number != NULL)
    *number = value;
  return span.start < span.end;
}
