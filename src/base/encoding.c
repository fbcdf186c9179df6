#include "base/encoding.h"

#include "base/error.h"
#include "base/span.h"

#include <glib/gi18n.h>

#define UTF8_MARK "\xEF\xBB\xBF"

/* GCharsetConverter's fallback mode is no use here: it skips one byte of a broken UTF-16 unit, and
 * then misreads all the text after it. */
GBytes *
pg_decode(GBytes *input, const char *charset, GError **error)
{
  PgSpan bytes = pg_span_of_bytes(input);
  gsize read = 0, written;
  char *text = g_convert(bytes.start, (gssize)pg_span_length(bytes), "UTF-8", charset, &read,
                         &written, NULL);

  if (text != NULL)
    return g_bytes_new_take(text, written);

  g_autofree char *sound =
      g_convert(bytes.start, (gssize)read, "UTF-8", charset, NULL, &written, NULL);
  gsize line = sound != NULL ? pg_span_count((PgSpan){sound, sound + written}, "\n") + 1 : 0;

  /* Translators: %s is the name of an encoding, such as UTF-16. */
  pg_fail(error, PG_ERROR_INVALID, (guint)line, _("A character is not valid %s"), charset);
  return NULL;
}

GBytes *
pg_decode_by_mark(GBytes *input, GError **error)
{
  PgSpan bytes = pg_span_of_bytes(input);

  if (pg_span_starts(bytes, "\xFF\xFE") || pg_span_starts(bytes, "\xFE\xFF"))
    return pg_decode(input, "UTF-16", error);
  return pg_remove_utf8_mark(input);
}

GBytes *
pg_remove_utf8_mark(GBytes *input)
{
  gsize mark = strlen(UTF8_MARK);

  if (!pg_span_starts(pg_span_of_bytes(input), UTF8_MARK))
    return g_bytes_ref(input);
  return g_bytes_new_from_bytes(input, mark, g_bytes_get_size(input) - mark);
}
