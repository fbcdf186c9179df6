#include "formats/file-usage.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "base/words.h"
#include "formats/popgrid/popgrid.h"

#include <glib/gi18n.h>

static void
add_with_sign(PgFileUsage *usage, const PgPuzzle *puzzle, int sign)
{
  PgFileUsage cost = pg_popgrid_measure_puzzle(puzzle);

  usage->puzzles += sign * cost.puzzles;
  usage->cells += sign * cost.cells;
  usage->bytes += sign * cost.bytes;
  usage->json_values += sign * cost.json_values;
  usage->long_texts += sign * cost.long_texts;
}

PgFileUsage
pg_file_usage_of(const PgCollection *collection)
{
  PgFileUsage usage = pg_popgrid_measure_frame(collection);

  for (guint i = 0; i < collection->puzzles->len; i++)
    pg_file_usage_add(&usage, pg_collection_get(collection, i));
  return usage;
}

void
pg_file_usage_add(PgFileUsage *usage, const PgPuzzle *puzzle)
{
  add_with_sign(usage, puzzle, 1);
}

void
pg_file_usage_remove(PgFileUsage *usage, const PgPuzzle *puzzle)
{
  add_with_sign(usage, puzzle, -1);
}

gboolean
pg_file_usage_check(const PgFileUsage *usage, GError **error)
{
  if (usage->puzzles > PG_MAX_PUZZLES)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("This passes the limit of %s puzzles in one file"),
                   pg_numeral(PG_MAX_PUZZLES).text);
  if (usage->cells > PG_MAX_TOTAL_CELLS)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("This passes the limit of %d million cells in one file"),
                   PG_MAX_TOTAL_CELLS / 1000000);
  if (usage->bytes > PG_MAX_FILE_BYTES)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("Once saved, this would pass the limit of %d MiB for one file"),
                   PG_MAX_FILE_BYTES >> 20);
  if (usage->json_values > PG_MAX_JSON_VALUES)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("Once saved, this would pass the limit of %s JSON values in one file"),
                   pg_numeral(PG_MAX_JSON_VALUES).text);
  if (usage->long_texts > 0)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A text is longer than the limit of %d KiB"),
                   PG_MAX_TEXT_BYTES / 1024);
  return TRUE;
}
