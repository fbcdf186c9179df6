/* Most text is clean, and is read where it lies. Only if that fails is a copy tidied and read. */
#include "formats/text-reader.h"

#include "core/error.h"

#include <glib/gi18n.h>

static gboolean
read_lines(GBytes *text, gboolean tidied, const PgReadOptions *options, PgReading *reading,
           GError **error)
{
  PgIntake intake = pg_intake_begin(text, options, reading);
  PgLine first = pg_line_begin(intake.start, intake.end, tidied);

  if (!pg_line_next(&first))
    return pg_fail(error, PG_ERROR_INVALID, 1, _("No board was found: the input is empty"));
  return pg_text_read_lines(&intake, &first, error);
}

typedef enum {
  CHARACTERS,
  COMMENTS,
  DIRECTIONS,
  LITERALS,
  SEPARATORS,
  N_STAGES
} Stage;

static GBytes *
tidy(GBytes *input, PgLineRange *dropped, GCancellable *cancellable, GError **error)
{
  static void (*const stages[N_STAGES])(const char *start, const char *end, GString *out) = {
      [CHARACTERS] = pg_tidy_characters,
      [COMMENTS] = pg_tidy_comments,
      [DIRECTIONS] = pg_tidy_directions,
      [SEPARATORS] = pg_tidy_separators,
  };
  g_autoptr(GBytes) text = g_bytes_ref(input);

  for (int stage = 0; stage < N_STAGES; stage++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;

    GString *out = g_string_sized_new(g_bytes_get_size(text) + 1);
    const char *end;
    const char *start = pg_input_text(text, &end);

    if (stage == LITERALS)
      pg_tidy_literals(start, end, out, dropped);
    else
      stages[stage](start, end, out);
    g_bytes_unref(text);
    text = g_string_free_to_bytes(out);
  }
  return g_steal_pointer(&text);
}

static void
note_dropped(const PgIntake *intake, PgLineRange lines)
{
  if (lines.first != lines.last)
    pg_intake_note(intake, lines.first,
                   _("Ignored code and comments beside strings and lists from here to line %u"),
                   lines.last);
  else if (lines.first != 0)
    pg_intake_note(intake, lines.first, _("Ignored code and comments beside strings and lists"));
}

gboolean
pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  const PgFormat *format = reading->format;

  if (read_lines(input, FALSE, options, reading, NULL))
    return TRUE;

  reading->format = format;
  g_ptr_array_set_size(reading->collection->puzzles, 0);
  g_array_set_size(reading->notes, 0);

  PgLineRange dropped = {0};
  g_autoptr(GBytes) text = tidy(input, &dropped, options->cancellable, error);
  if (text == NULL || !read_lines(text, TRUE, options, reading, error))
    return FALSE;

  PgIntake intake = pg_intake_begin(text, options, reading);
  note_dropped(&intake, dropped);
  return TRUE;
}
