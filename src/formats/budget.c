#include "formats/budget.h"

#include "core/bounds.h"
#include "core/error.h"
#include "core/words.h"
#include "formats/popgrid.h"

#include <glib/gi18n.h>

static void
account(PgBudget *budget, const PgPuzzle *puzzle, int sign)
{
  PgBudget cost = pg_popgrid_measure_puzzle(puzzle);

  budget->puzzles += sign * cost.puzzles;
  budget->cells += sign * cost.cells;
  budget->bytes += sign * cost.bytes;
  budget->json_values += sign * cost.json_values;
  budget->long_texts += sign * cost.long_texts;
}

PgBudget
pg_budget_of(const PgCollection *collection)
{
  PgBudget budget = pg_popgrid_measure_frame(collection);

  for (guint i = 0; i < collection->puzzles->len; i++)
    pg_budget_add(&budget, pg_collection_get(collection, i));
  return budget;
}

void
pg_budget_add(PgBudget *budget, const PgPuzzle *puzzle)
{
  account(budget, puzzle, 1);
}

void
pg_budget_remove(PgBudget *budget, const PgPuzzle *puzzle)
{
  account(budget, puzzle, -1);
}

gboolean
pg_budget_check(const PgBudget *budget, GError **error)
{
  if (budget->puzzles > PG_MAX_PUZZLES)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("This passes the limit of %s puzzles in one file"),
                   pg_numeral(PG_MAX_PUZZLES).text);
  if (budget->cells > PG_MAX_TOTAL_CELLS)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("This passes the limit of %d million cells in one file"),
                   PG_MAX_TOTAL_CELLS / 1000000);
  if (budget->bytes > PG_MAX_FILE_BYTES)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("Once saved, this would pass the limit of %d MiB for one file"),
                   PG_MAX_FILE_BYTES >> 20);
  if (budget->json_values > PG_MAX_JSON_VALUES)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("Once saved, this would pass the limit of %s JSON values in one file"),
                   pg_numeral(PG_MAX_JSON_VALUES).text);
  if (budget->long_texts > 0)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A text is longer than the limit of %d KiB"),
                   PG_MAX_TEXT_BYTES / 1024);
  return TRUE;
}
