/* The total in a .popgrid file, and the certain cells and the chances in a report. */
#include "base/json/fields.h"
#include "kinds/position/proof.h"
#include "model/kind-json.h"

static PgPuzzle *
read_details(const PgGrid *grid, const PgJson *values, GString *unknown, GError **error)
{
  int total = PG_NO_TOTAL;

  if (!pg_json_read_bounded(values[0], 0, PG_POSITION_MAX_TOTAL, &total, error))
    return NULL;
  return pg_position_new(grid, total);
}

static void
write_details(const PgPuzzle *puzzle, const PgJson *unknown, PgJsonWriter *json)
{
  if (pg_position_get_total(puzzle) != PG_NO_TOTAL)
    pg_json_write_integer(json, "mines", pg_position_get_total(puzzle));
}

static void
report_cells(const PgChances *chances, const char *key, double chance, PgJsonWriter *json)
{
  pg_json_begin(json, key, PG_JSON_ARRAY);
  for (PgPoint cell = {0}; cell.y < chances->grid->height; cell.y++) {
    for (cell.x = 0; cell.x < chances->grid->width; cell.x++) {
      if (chances->verdict == PG_LAYOUTS_FIT &&
          pg_grid_get(chances->grid, cell.x, cell.y) == PG_POSITION_COVERED &&
          pg_chances_get(chances, cell) == chance)
        pg_json_write_point(json, NULL, cell);
    }
  }
  pg_json_end(json);
}

/* Twelve digits are all exact. Rounding to them must not make a cell certain. */
static void
report_chance(double chance, PgJsonWriter *json)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd(text, sizeof text, "%.12g", chance < 1 ? MIN(chance, 1 - 1e-12) : 1);
  g_string_append(pg_json_begin_value(json, NULL), text);
}

static void
report_chances(const PgChances *chances, PgJsonWriter *json)
{
  pg_json_begin(json, "probabilities", PG_JSON_ARRAY);
  for (PgPoint cell = {0}; cell.y < chances->grid->height; cell.y++) {
    pg_json_begin(json, NULL, PG_JSON_ARRAY);
    for (cell.x = 0; cell.x < chances->grid->width; cell.x++) {
      PgCell value = pg_grid_get(chances->grid, cell.x, cell.y);

      if (pg_position_cell_is_open(value))
        pg_json_write_string(json, NULL, NULL);
      else
        report_chance(value == PG_POSITION_FLAG ? 1 : pg_chances_get(chances, cell), json);
    }
    pg_json_end(json);
  }
  pg_json_end(json);
}

static void
report_answer(const PgPuzzle *puzzle, PgJsonWriter *json)
{
  g_autoptr(PgChances) chances = pg_chances_of(puzzle, NULL);
  PgDeadline never = pg_deadline_start(PG_SEARCH_UNLIMITED);

  if (chances->clues.has_total)
    write_details(puzzle, NULL, json);
  else
    pg_json_write_string(json, "mines", NULL);
  if (chances->verdict == PG_LAYOUTS_GAVE_UP) {
    pg_json_write_string(json, "consistent", NULL);
    return;
  }
  pg_json_write_boolean(json, "consistent", chances->verdict == PG_LAYOUTS_FIT);
  report_cells(chances, "safe", 0, json);
  report_cells(chances, "mined", 1, json);
  if (chances->n_safe > 0)
    pg_json_write_integer(json, "level", pg_position_find_level(chances, &never));
  if (chances->verdict == PG_LAYOUTS_FIT && chances->clues.has_total)
    report_chances(chances, json);
}

const PgKindJson pg_position_json = {
    .keys = {"mines"},
    .read = read_details,
    .write = write_details,
    .report_answer = report_answer,
};
