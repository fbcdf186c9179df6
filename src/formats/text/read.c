#include "formats/text/read.h"

#include "base/error.h"
#include "formats/position/rows.h"
#include "formats/text/cases.h"
#include "formats/text/cleaning.h"
#include "formats/text/judge-read.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

static gboolean
clean(PgLines *lines, GCancellable *cancellable, GError **error)
{
  /* A comment may be quoted, and may itself hold a quotation. The spaces of a position must be
   * read before they make row numbers of its first column, and again inside walls. */
  static void (*const stages[])(PgLines *) = {
      pg_clean_quote_marks,     pg_clean_comments, pg_clean_quote_marks, pg_clean_literals,
      pg_clean_position_spaces, pg_clean_remarks,  pg_clean_rulers,      pg_clean_walls,
      pg_clean_position_spaces, pg_clean_records,  pg_clean_spaces,
  };

  for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    pg_lines_compact(lines, TRUE);
    stages[i](lines);
  }
  pg_lines_compact(lines, FALSE);
  pg_clean_separators(lines);
  return TRUE;
}

static void
note_dropped(const PgReader *reader, PgLineRange lines)
{
  const GArray *notes = reader->reading->notes;

  for (guint i = 0; i < notes->len; i++) {
    if (g_array_index(notes, PgReadingNote, i).line == lines.first && lines.first == lines.last)
      return;
  }
  if (lines.first != lines.last)
    pg_reader_note(reader, lines.first,
                   _("Ignored code and remarks beside the rows from here to line %u"), lines.last);
  else if (lines.first != 0)
    pg_reader_note(reader, lines.first, _("Ignored code and remarks beside the rows"));
}

/* Some programs pad a text with NULs or end it with Ctrl+Z. */
static PgSpan
trim_padding(PgSpan text)
{
  while (text.start < text.end && (text.end[-1] == '\0' || text.end[-1] == '\x1A'))
    text.end--;
  return text;
}

static gboolean
check_is_text(PgSpan text, GError **error)
{
  const char *nul = memchr(text.start, '\0', pg_span_length(text));

  /* Any long run of bytes has something like a row in it. */
  return nul == NULL ||
         pg_fail(error, PG_ERROR_INVALID, pg_span_count((PgSpan){text.start, nul}, "\n") + 1,
                 _("This is not text in UTF-8, nor a format that Popgrid knows; if it is a "
                   "document or a spreadsheet, copy the board from it or save it as text"));
}

static PgLines *
new_clean_lines(PgSpan text, gboolean seeks_positions, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgLines) lines = pg_lines_new(text, seeks_positions, cancellable, error);

  if (lines == NULL || !clean(lines, cancellable, error))
    return NULL;
  if (lines->begin == lines->end) {
    pg_fail(error, PG_ERROR_INVALID, 1, "%s",
            pg_span_is_blank(text) ? _("No board was found: the input is empty")
                                   : _("No board was found in this text"));
    return NULL;
  }
  return g_steal_pointer(&lines);
}

/* Discards whatever an earlier attempt has left in `reading`. */
static gboolean
read_lines(GBytes *input, const PgLines *lines, const PgReadOptions *options, PgReading *reading,
           GError **error)
{
  reading->format = &pg_format_text;
  g_ptr_array_set_size(reading->collection->puzzles, 0);
  g_array_set_size(reading->notes, 0);

  PgReader reader = pg_reader_begin(input, options, reading);
  if (!pg_text_read_cases(&reader, lines, error))
    return FALSE;
  note_dropped(&reader, lines->dropped);
  return TRUE;
}

static gboolean
read_any_text(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgSpan text = trim_padding(pg_span_of_bytes(input));
  gboolean chosen = options->kind == &pg_position_kind, seeks_positions = chosen;
  g_autoptr(GError) failure = NULL;

  if (!check_is_text(text, error))
    return FALSE;
  if (!chosen) {
    g_autoptr(PgLines) lines = new_clean_lines(text, FALSE, options->cancellable, error);

    if (lines == NULL)
      return FALSE;
    if (read_lines(input, lines, options, reading, &failure))
      return TRUE;
    seeks_positions = pg_lines_may_hold_positions(lines);
  }
  if (seeks_positions) {
    g_autoptr(PgLines) lines = new_clean_lines(text, TRUE, options->cancellable, error);

    if (lines == NULL)
      return FALSE;
    if (pg_mark_positions(lines, options->kind) || chosen)
      return read_lines(input, lines, options, reading, error);
  }
  g_propagate_error(error, g_steal_pointer(&failure));
  return FALSE;
}

gboolean
pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  const PgKind *kind = options->kind;

  if (kind != NULL && kind != &pg_mines_kind && kind != &pg_puyo_kind && kind != &pg_position_kind)
    /* Translators: %s is the name of a kind of puzzle. */
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Plain text cannot be read as %s"),
                   _(kind->name));
  return pg_judge_file_read(&reader) || read_any_text(input, options, reading, error);
}
