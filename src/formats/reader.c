#include "formats/reader.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "base/words.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

gboolean
pg_input_check_size(guint64 bytes, GError **error)
{
  return bytes <= PG_MAX_FILE_BYTES ||
         pg_fail(error, PG_ERROR_LIMIT, 0, _("The input is larger than the limit of %d MiB"),
                 PG_MAX_FILE_BYTES >> 20);
}

static gunichar
read_unit(const guint8 *bytes, gboolean big_endian)
{
  return big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

/* GLib's converters give up at the first broken character, where a reader can name its line. */
GBytes *
pg_input_decode(GBytes *input)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data(input, &size);
  gboolean big_endian = size >= 2 && bytes[0] == 0xFE;

  if (size < 2 || read_unit(bytes, big_endian) != 0xFEFF)
    return g_bytes_ref(input);

  GString *text = g_string_sized_new(size / 2);
  for (gsize i = 2; i < size; i += 2) {
    gunichar unit = i + 2 <= size ? read_unit(bytes + i, big_endian) : 0xFFFD;
    gunichar next = i + 4 <= size ? read_unit(bytes + i + 2, big_endian) : 0;

    if ((unit & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
      unit = 0x10000 + ((unit & 0x3FF) << 10) + (next & 0x3FF);
      i += 2;
    }
    g_string_append_unichar(text, g_unichar_validate(unit) ? unit : 0xFFFD);
  }
  return g_string_free_to_bytes(text);
}

const char *
pg_input_text(GBytes *input, const char **end)
{
  gsize length = g_bytes_get_size(input);
  const char *text = length > 0 ? g_bytes_get_data(input, NULL) : "";
  gsize mark = strlen(BYTE_ORDER_MARK);

  *end = text + length;
  return length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text;
}

PgReader
pg_reader_begin(GBytes *input, const PgReadOptions *options, PgReading *reading)
{
  PgReader reader = {options, reading, pg_file_usage_of(reading->collection)};

  reader.start = pg_input_text(input, &reader.end);
  return reader;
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
