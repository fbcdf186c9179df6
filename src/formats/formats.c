#include "formats/formats.h"

#include "base/bounded-read.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/size-limits.h"
#include "formats/links.h"
#include "formats/mines/formats.h"
#include "formats/popgrid/popgrid.h"
#include "formats/reader.h"

#include <glib/gi18n.h>

/* The first format to recognise an input reads it. Plain text takes whatever is left. */
static const PgFormat *const formats[] = {
    &pg_format_picture,
    /* Binary formats come first, since a width may be the code of any character. */
    &pg_format_rmv,
    &pg_format_avf,
    &pg_format_mvf,
    &pg_format_evf,
    &pg_format_mbf,
    &pg_format_popgrid,
    &pg_format_wrapped_popgrid,
    &pg_format_swea,
    &pg_format_boj,
    &pg_format_mooyo,
    &pg_format_ishikawa,
    &pg_format_puyop,
    &pg_format_nexus,
    &pg_format_pon2,
    &pg_format_mbf_hex,
    &pg_format_rawvf,
    &pg_format_board,
    &pg_format_ptt,
    &pg_format_tatham,
    &pg_format_mine,
    &pg_format_links,
    &pg_format_expected,
    &pg_format_rounds,
    &pg_format_emoji,
    &pg_format_discord,
    &pg_format_text,
    NULL,
};

const PgFormat *const *
pg_formats_list(void)
{
  return formats;
}

gboolean
pg_format_suits(const PgFormat *format, const PgPuzzle *puzzle)
{
  if (pg_puzzle_is_slide(puzzle))
    return format == &pg_format_popgrid;
  return format->write != NULL && (format->kind == NULL || format->kind == puzzle->kind);
}

const PgFormat *
pg_format_find(const char *id)
{
  for (gsize i = 0; formats[i] != NULL; i++) {
    if (g_str_equal(formats[i]->id, id))
      return formats[i];
  }
  return NULL;
}

static const PgFormat *
recognize(GBytes *input)
{
  for (gsize i = 0; formats[i] != NULL; i++) {
    if (formats[i]->recognize != NULL && formats[i]->recognize(input))
      return formats[i];
  }
  g_assert_not_reached();
}

static void
clear_note(gpointer data)
{
  g_free(((PgReadingNote *)data)->text);
}

PgReading *
pg_reading_new(const PgFormat *format)
{
  PgReading *reading = g_new0(PgReading, 1);

  reading->collection = pg_collection_new();
  reading->format = format;
  reading->notes = g_array_new(FALSE, FALSE, sizeof(PgReadingNote));
  g_array_set_clear_func(reading->notes, clear_note);
  return reading;
}

void
pg_reading_free(PgReading *reading)
{
  g_clear_pointer(&reading->collection, pg_collection_free);
  g_clear_pointer(&reading->notes, g_array_unref);
  g_free(reading);
}

PgReading *
pg_read_bytes(GBytes *input, const PgReadOptions *options, GError **error)
{
  static const PgReadOptions defaults = {0};

  if (options == NULL)
    options = &defaults;
  if (!pg_check_input_size(g_bytes_get_size(input), PG_MAX_FILE_BYTES, error) ||
      g_cancellable_set_error_if_cancelled(options->cancellable, error))
    return NULL;

  /* A binary file may happen to start like a byte order mark, so it is recognised first. */
  const PgFormat *format = recognize(input);
  g_autoptr(GBytes) decoded = format->binary ? g_bytes_ref(input) : pg_decode_by_mark(input, error);
  if (decoded == NULL)
    return NULL;

  g_autoptr(PgReading) reading = pg_reading_new(decoded == input ? format : recognize(decoded));
  if (!reading->format->read(decoded, options, reading, error))
    return NULL;
  pg_progress_set(options->progress, 1, 1);
  return g_steal_pointer(&reading);
}

PgReading *
pg_read_file(GFile *file, const PgReadOptions *options, GError **error)
{
  g_autoptr(GBytes) input =
      pg_load_file(file, PG_MAX_FILE_BYTES, options != NULL ? options->cancellable : NULL, error);

  return input != NULL ? pg_read_bytes(input, options, error) : NULL;
}

GBytes *
pg_write_bytes(const PgFormat *format, const PgCollection *collection, GPtrArray *losses,
               GCancellable *cancellable, GError **error)
{
  if (format->write == NULL) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Popgrid reads the format “%s” but cannot write it"),
            _(format->name));
    return NULL;
  }

  if (format != &pg_format_popgrid && collection->puzzles->len > 0 &&
      pg_collection_count_boards(collection) == 0) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
            _("There are only text slides, which the format “%s” cannot hold"), _(format->name));
    return NULL;
  }

  PgFileUsage usage = pg_file_usage_of(collection);
  if (!pg_file_usage_check(&usage, error))
    return NULL;

  g_autoptr(GPtrArray) ignored_losses = g_ptr_array_new_with_free_func(g_free);
  return format->write(collection, losses != NULL ? losses : ignored_losses, cancellable, error);
}
