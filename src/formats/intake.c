#include "formats/intake.h"

#include "core/bounds.h"
#include "core/error.h"
#include "core/words.h"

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

const char *
pg_input_text(GBytes *input, const char **end)
{
  gsize length = g_bytes_get_size(input);
  const char *text = length > 0 ? g_bytes_get_data(input, NULL) : "";
  gsize mark = strlen(BYTE_ORDER_MARK);

  *end = text + length;
  return length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text;
}

PgIntake
pg_intake_begin(GBytes *input, const PgReadOptions *options, PgReading *reading)
{
  PgIntake intake = {options, reading, pg_budget_of(reading->collection)};

  intake.start = pg_input_text(input, &intake.end);
  return intake;
}

PgGrid *
pg_intake_new_grid(const PgIntake *intake, const PgKind *kind, gsize width, gsize height,
                   GError **error)
{
  if (MAX(width, height) > (gsize)kind->max_side) {
    PgNumeral side = pg_numeral(kind->max_side);
    pg_fail(error, PG_ERROR_LIMIT, 0, _("This board is larger than the limit of %s x %s cells"),
            side.text, side.text);
    return NULL;
  }

  PgBudget wanted = intake->budget;
  wanted.puzzles++;
  wanted.cells += (gint64)(width * height);
  if (!pg_budget_check(&wanted, error))
    return NULL;
  return pg_grid_new((int)width, (int)height, kind->depth);
}

gboolean
pg_intake_add(PgIntake *intake, const PgPuzzle *puzzle, const char *reached, GError **error)
{
  g_ptr_array_add(intake->reading->collection->puzzles, pg_puzzle_ref(puzzle));
  pg_budget_add(&intake->budget, puzzle);
  pg_progress_set(intake->options->progress, reached - intake->start, intake->end - intake->start);
  return !g_cancellable_set_error_if_cancelled(intake->options->cancellable, error) &&
         pg_budget_check(&intake->budget, error);
}

void
pg_intake_note(const PgIntake *intake, guint line, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  PgNote note = {line, g_strdup_vprintf(format, arguments)};
  va_end(arguments);

  g_array_append_val(intake->reading->notes, note);
}

gboolean
pg_fail_at(GError **error, guint line)
{
  if (error == NULL || (*error)->domain != PG_ERROR || pg_error_get_line(*error) != 0)
    return FALSE;

  g_autoptr(GError) cause = g_steal_pointer(error);
  return pg_fail(error, cause->code, line, "%s", cause->message);
}
