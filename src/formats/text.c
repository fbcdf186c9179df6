#include "formats/text.h"

#include "core/error.h"

#include <glib/gi18n.h>

static gboolean
holds_only_classic_fields(const PgCollection *collection)
{
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PgPuzzle *puzzle = pg_collection_get(collection, i);
    if (puzzle->kind != &pg_puyo_kind || puzzle->grid->width != PG_PUYO_WIDTH ||
        puzzle->grid->height != PG_PUYO_CLASSIC_HEIGHT)
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgIntake intake = pg_intake_begin(input, options, reading);
  PgLine first;

  if (!pg_line_begin(&first, intake.start, intake.end, error))
    return FALSE;
  if (!pg_line_next(&first))
    return pg_fail(error, PG_ERROR_INVALID, 1, _("No board was found: the input is empty"));

  if (pg_text_has_cases(&first)) {
    reading->format = &pg_format_swea;
    return pg_text_read_cases(&intake, &first, error);
  }
  if (!pg_text_read_boards(&intake, &first, error))
    return FALSE;
  if (holds_only_classic_fields(reading->collection))
    reading->format = &pg_format_boj;
  return TRUE;
}
