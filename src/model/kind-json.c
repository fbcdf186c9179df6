#include "model/kind-json.h"

const PgKindJson *
pg_kind_get_json(const PgKind *kind)
{
  static const PgKindJson empty;

  return kind->json != NULL ? kind->json : &empty;
}

void
pg_json_write_rows(PgJsonWriter *json, const char *key, const PgKind *kind, const PgGrid *grid)
{
  pg_json_begin_lines(json, key, PG_JSON_ARRAY);
  for (int y = 0; y < grid->height; y++) {
    g_string_append_c(pg_json_begin_value(json, NULL), '"');
    pg_kind_append_row(kind, grid, y, json->text);
    g_string_append_c(json->text, '"');
  }
  pg_json_end(json);
}

void
pg_json_write_point(PgJsonWriter *json, const char *key, PgPoint point)
{
  pg_json_begin(json, key, PG_JSON_ARRAY);
  pg_json_write_integer(json, NULL, point.y);
  pg_json_write_integer(json, NULL, point.x);
  pg_json_end(json);
}
