/* What a .popgrid file holds of a mines board besides its rows. */
#include "formats/popgrid/popgrid.h"

#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

static gboolean
read_start(PgJson pair, const PgGrid *grid, PgPoint *start, GError **error)
{
  gint64 row = 0, column = 0;
  PgJson number = {0};

  if (pg_json_type(pair) != PG_JSON_ARRAY || pg_json_length(pair) != 2)
    return pg_json_fail(error, pair, _("“start” needs a row and a column, as in [0, 0]"));
  if (!pg_json_next(pair, &number) || !pg_json_read_integer(number, &row, error) ||
      !pg_json_next(pair, &number) || !pg_json_read_integer(number, &column, error))
    return FALSE;
  if (row < 0 || row >= grid->height || column < 0 || column >= grid->width)
    return pg_json_fail(error, pair, _("“start” lies outside the board"));

  *start = (PgPoint){(int)column, (int)row};
  return TRUE;
}

static PgPuzzle *
read_details(const PgGrid *grid, const PgJson *details, GString *unknown, GError **error)
{
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  PgPoint start;

  if (pg_json_type(details[0]) == PG_JSON_ABSENT)
    return g_steal_pointer(&puzzle);
  return read_start(details[0], grid, &start, error) ? pg_mines_with_start(puzzle, &start) : NULL;
}

static void
write_details(const PgPuzzle *puzzle, const PgJson *unknown, GString *json)
{
  PgPoint start;

  if (pg_mines_get_start(puzzle, &start))
    g_string_append_printf(json, PG_POPGRID_INDENT "\"start\": [%d, %d]" PG_POPGRID_END, start.y,
                           start.x);
}

const PgPopgridKind pg_popgrid_mines = {
    .kind = &pg_mines_kind,
    .keys = {PG_POPGRID_PUZZLE_KEYS, "start"},
    .read = read_details,
    .write = write_details,
};
