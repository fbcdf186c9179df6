/* A .popgrid document in a message: in a fence, under some text, quoted or in a comment. It is a
 * format of its own, so that saving the document never replaces the message. */
#include "formats/popgrid/popgrid.h"

#include "base/line-cursor.h"
#include "formats/reader.h"

#include <glib/gi18n.h>

#define PREFIX_CHARACTERS " \t>#/*"

enum {
  HEAD_BYTES = 64 * 1024
};

/* Where "format": "popgrid" stands, or NULL. */
static const char *
find_signature(PgSpan text)
{
  for (const char *key; (key = pg_span_find(text, "\"format\"")) != NULL;) {
    text.start = key + strlen("\"format\"");

    PgSpan after = pg_span_trim(text);
    if (pg_span_starts(after, ":") &&
        pg_span_starts(pg_span_trim((PgSpan){after.start + 1, after.end}), "\"popgrid\""))
      return key;
  }
  return NULL;
}

/* The first brace that a key follows, before the signature; or NULL. */
static const char *
find_document(GBytes *input)
{
  PgSpan head = pg_span_of_bytes(input);

  head.end = head.start + MIN(pg_span_length(head), HEAD_BYTES);

  const char *signature = find_signature(head);
  for (const char *brace;
       signature != NULL && (brace = pg_span_find(head, "{")) != NULL && brace < signature;) {
    head.start = brace + 1;

    PgSpan after = head;
    if (*pg_span_take_token(&after, "\r\n" PREFIX_CHARACTERS).start == '"')
      return brace;
  }
  return NULL;
}

static gboolean
recognize(GBytes *input)
{
  return find_document(input) != NULL;
}

/* Returns the text from `brace` on, without the prefix of each line and with the same line numbers.
 * No line of JSON starts with a character of a prefix. */
static GString *
unwrap(PgSpan text, const char *brace, guint *first_line)
{
  GString *document = g_string_sized_new(pg_span_length(text));

  for (PgLineCursor cursor = pg_line_cursor_begin(text); pg_line_cursor_next(&cursor);) {
    PgSpan line = cursor.text;

    if (line.start <= brace)
      *first_line = cursor.number;
    line.start = CLAMP(brace, line.start, line.end);
    while (line.start < line.end && pg_is_among(*line.start, PREFIX_CHARACTERS))
      line.start++;
    pg_span_append(line, document);
    g_string_append_c(document, '\n');
  }
  return document;
}

static gboolean
read_wrapped(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  guint first_line = 1;
  g_autoptr(GString) text =
      unwrap((PgSpan){reader.start, reader.end}, find_document(input), &first_line);
  PgJson root;

  if (!pg_json_parse_first(text->str, text->len, &root, options->cancellable, error))
    return FALSE;

  const char *another = find_signature((PgSpan){root.end, text->str + text->len});
  if (another != NULL)
    return pg_fail(error, PG_ERROR_INVALID, pg_json_line((PgJson){text->str, another}),
                   _("A second document starts here; open one at a time"));

  g_autoptr(GBytes) document = g_bytes_new_static(text->str, root.end - text->str);
  pg_reader_note(&reader, first_line, _("Ignored the text around this document"));
  return pg_format_popgrid.read(document, options, reading, error);
}

const PgFormat pg_format_wrapped_popgrid = {
    .id = "wrapped-popgrid",
    .name = N_("Popgrid document in other text"),
    .extension = "txt",
    .recognize = recognize,
    .read = read_wrapped,
};
