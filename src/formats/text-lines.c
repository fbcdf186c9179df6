#include "formats/text-lines.h"

#include "core/error.h"

#include <glib/gi18n.h>
#include <string.h>

/* Web pages keep their blank lines open with one. */
#define NO_BREAK_SPACE "\xC2\xA0"

gboolean
pg_line_begin(PgLine *line, const char *start, const char *end, GError **error)
{
  gboolean has_line_feeds = memchr(start, '\n', end - start) != NULL;

  *line = (PgLine){.rest = start, .end = end, .terminator = has_line_feeds ? '\n' : '\r'};
  if (end - start >= 2 && (memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0))
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 1, _("This text is in UTF-16; save it as UTF-8"));
  return TRUE;
}

static gsize
trimmed_length(const char *text, gsize length)
{
  for (;;) {
    if (length >= 1 && g_ascii_isspace(text[length - 1]))
      length--;
    else if (length >= 2 && memcmp(text + length - 2, NO_BREAK_SPACE, 2) == 0)
      length -= 2;
    else
      return length;
  }
}

gboolean
pg_line_next(PgLine *line)
{
  const char *text = line->rest;

  for (guint gap = 0; text < line->end; gap++) {
    const char *newline = memchr(text, line->terminator, line->end - text);
    const char *rest = newline != NULL ? newline + 1 : line->end;
    gsize length = trimmed_length(text, rest - text);

    if (length > 0) {
      *line =
          (PgLine){text, length, line->number + gap + 1, gap, rest, line->end, line->terminator};
      return TRUE;
    }
    text = rest;
  }
  return FALSE;
}

gboolean
pg_line_read_number(const PgLine *line, guint *number)
{
  guint64 value = 0;

  for (gsize i = 0; i < line->length; i++) {
    if (!g_ascii_isdigit(line->text[i]))
      return FALSE;
    value = MIN(value * 10 + (line->text[i] - '0'), G_MAXUINT32);
  }
  *number = value;
  return TRUE;
}
