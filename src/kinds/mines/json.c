/* The start cell in a .popgrid file, and the figures and clicks in a report. */
#include "base/json/fields.h"
#include "kinds/mines/clicks.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "model/kind-json.h"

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
read_details(const PgGrid *grid, const PgJson *values, GString *unknown, GError **error)
{
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  PgPoint start;

  if (pg_json_type(values[0]) == PG_JSON_ABSENT)
    return g_steal_pointer(&puzzle);
  return read_start(values[0], grid, &start, error) ? pg_mines_with_start(puzzle, &start) : NULL;
}

static void
write_details(const PgPuzzle *puzzle, const PgJson *unknown, PgJsonWriter *json)
{
  PgPoint start;

  if (pg_mines_get_start(puzzle, &start))
    pg_json_write_point(json, "start", start);
}

static void
report_figures(const PgPuzzle *puzzle, PgJsonWriter *json)
{
  PgMinesFigures figures;

  pg_mines_solve(puzzle->grid, &figures, NULL);
  pg_json_write_integer(json, "clicks", figures.clicks);
  pg_json_write_integer(json, "openings", figures.openings);
  pg_json_write_integer(json, "islands", figures.islands);
  pg_json_write_integer(json, "mines", figures.mines);
}

static void
report_click(const PgTimeline *clicks, guint step, PgJsonWriter *json)
{
  PgMinesClick click = pg_mines_clicks_get(clicks, step);

  pg_json_write_integer(json, "row", click.cell.y);
  pg_json_write_integer(json, "column", click.cell.x);
  pg_json_write_integer(json, "revealed", click.revealed);
}

const PgKindJson pg_mines_json = {
    .keys = {"start"},
    .read = read_details,
    .write = write_details,
    .report_answer = report_figures,
    .report_step = report_click,
};
