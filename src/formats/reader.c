#include "formats/reader.h"

#include "base/error.h"
#include "base/words.h"

#include <glib/gi18n.h>

PgReader
pg_reader_begin(GBytes *input, const PgReadOptions *options, PgReading *reading)
{
  PgSpan text = pg_span_of_bytes(input);

  return (PgReader){options, reading, pg_file_usage_of(reading->collection), text.start, text.end};
}

gboolean
pg_reader_check_size(const PgReader *reader, const PgKind *kind, gsize width, gsize height,
                     GError **error)
{
  if (MAX(width, height) > (gsize)kind->max_side) {
    PgNumeral side = pg_numeral(kind->max_side);
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("This board is larger than the limit of %s x %s cells"), side.text, side.text);
  }

  PgFileUsage wanted = reader->usage;
  wanted.puzzles++;
  wanted.cells += (gint64)(width * height);
  return pg_file_usage_check(&wanted, error);
}

PgGrid *
pg_reader_new_grid(const PgReader *reader, const PgKind *kind, gsize width, gsize height,
                   GError **error)
{
  if (!pg_reader_check_size(reader, kind, width, height, error))
    return NULL;
  return pg_grid_new((int)width, (int)height, kind->depth);
}

gboolean
pg_reader_add(PgReader *reader, const PgPuzzle *puzzle, const char *reached, GError **error)
{
  g_ptr_array_add(reader->reading->collection->puzzles, pg_puzzle_ref(puzzle));
  pg_file_usage_add(&reader->usage, puzzle);
  pg_progress_set(reader->options->progress, reached - reader->start, reader->end - reader->start);
  return !g_cancellable_set_error_if_cancelled(reader->options->cancellable, error) &&
         pg_file_usage_check(&reader->usage, error);
}

void
pg_reader_note(const PgReader *reader, guint line, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  PgReadingNote note = {line, g_strdup_vprintf(format, arguments)};
  va_end(arguments);

  g_array_append_val(reader->reading->notes, note);
}

gboolean
pg_fail_at(GError **error, guint line)
{
  if (error == NULL || (*error)->domain != PG_ERROR || pg_error_get_line(*error) != 0)
    return FALSE;

  g_autoptr(GError) cause = g_steal_pointer(error);
  return pg_fail(error, cause->code, line, "%s", cause->message);
}
