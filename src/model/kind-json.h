/* What a kind adds to the JSON of a .popgrid file and of `popgrid-cli solve --json`. */
#pragma once

#include "base/json/writer.h"
#include "model/kind.h"

enum {
  PG_KIND_MAX_KEYS = 8
};

/* Any part may be left out. A file then holds only the puzzle's texts and rows, and a report has
 * the words of PgKind.solve and the captions of PgKind.explain. */
struct PgKindJson {
  /* The keys under which a file holds PgPuzzle.details. */
  const char *keys[PG_KIND_MAX_KEYS + 1];
  /* `values` has a value, which may be absent, for each of `keys`. Members within them that the
   * kind does not know go to `unknown`, nested under the same keys. */
  PgPuzzle *(*read)(const PgGrid *grid, const PgJson *values, GString *unknown, GError **error);
  /* `unknown` has what `read` kept under each of `keys`. Writes nothing for a puzzle that has no
   * details and no unknown members, because the size of such a puzzle is computed, not measured. */
  void (*write)(const PgPuzzle *puzzle, const PgJson *unknown, PgJsonWriter *json);

  /* These write members of the report, and of the object for one step of PgKind.explain. */
  void (*report_answer)(const PgPuzzle *puzzle, PgJsonWriter *json);
  void (*report_step)(const PgTimeline *timeline, guint step, PgJsonWriter *json);
};

/* The kind's table, or an empty one. */
const PgKindJson *pg_kind_get_json(const PgKind *kind);

/* Writes a string for each row. The kind's symbols must need no escapes. */
void pg_json_write_rows(PgJsonWriter *json, const char *key, const PgKind *kind,
                        const PgGrid *grid);
/* Writes [row, column]. */
void pg_json_write_point(PgJsonWriter *json, const char *key, PgPoint point);
