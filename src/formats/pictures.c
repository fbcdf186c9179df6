/* Pictures are recognised only to be refused, since people try to open a screenshot of a board. */
#include "base/error.h"
#include "base/span.h"
#include "formats/reader.h"

#include <glib/gi18n.h>

enum {
  SVG_HEAD_BYTES = 1024
};

#define SIGNATURE(offset, bytes)                                                                   \
  {                                                                                                \
    offset, bytes, sizeof(bytes) - 1                                                               \
  }

/* GIO's guess at a content type would need the system's MIME database, which may be absent. */
static const struct {
  gsize offset;
  const char *bytes;
  gsize length;
} signatures[] = {
    SIGNATURE(0, "\x89PNG\r\n"), SIGNATURE(0, "\xFF\xD8\xFF"), SIGNATURE(0, "GIF87a"),
    SIGNATURE(0, "GIF89a"),      SIGNATURE(8, "WEBPVP8"),      SIGNATURE(0, "II*\0\x08"),
    SIGNATURE(0, "MM\0*\0"),     SIGNATURE(4, "ftyphei"),      SIGNATURE(4, "ftypavif"),
    SIGNATURE(0, "%PDF-"),
};

static gboolean
recognize_picture(GBytes *input)
{
  PgSpan text = pg_span_of_bytes(input);

  for (gsize i = 0; i < G_N_ELEMENTS(signatures); i++) {
    if (pg_span_length(text) >= signatures[i].offset + signatures[i].length &&
        memcmp(text.start + signatures[i].offset, signatures[i].bytes, signatures[i].length) == 0)
      return TRUE;
  }
  /* A bitmap's two letters are followed by its size and four zeros. */
  if (pg_span_starts(text, "BM") && pg_span_length(text) > 10)
    return memcmp(text.start + 6, "\0\0\0\0", 4) == 0;

  text.end = text.start + MIN(pg_span_length(text), SVG_HEAD_BYTES);
  return pg_span_starts(pg_span_trim(text), "<") && pg_span_find(text, "<svg") != NULL;
}

static gboolean
refuse_picture(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  return pg_fail(
      error, PG_ERROR_UNSUPPORTED, 0,
      _("This is a picture, and Popgrid cannot read a board from one; draw the board, or "
        "use its text or its link"));
}

const PgFormat pg_format_picture = {
    .id = "picture",
    .name = N_("Picture"),
    .extension = "png",
    .binary = TRUE,
    .recognize = recognize_picture,
    .read = refuse_picture,
};
