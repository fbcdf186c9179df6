/* What puzzles use of the limits on one .popgrid file, so that an edit or an import whose saved
 * form would pass one is refused when it is made and not when it is saved. */
#pragma once

#include "model/collection.h"

typedef struct {
  gint64 puzzles, cells, bytes, json_values;
  gint64 long_texts; /* The texts that are past the limit on one text. */
} PgFileUsage;

/* These functions never underestimate, and their time does not depend on the size of a board. */
PgFileUsage pg_file_usage_of(const PgCollection *collection);
void pg_file_usage_add(PgFileUsage *usage, const PgPuzzle *puzzle);
void pg_file_usage_remove(PgFileUsage *usage, const PgPuzzle *puzzle);

/* Fails with PG_ERROR_LIMIT, naming the limit. */
gboolean pg_file_usage_check(const PgFileUsage *usage, GError **error);
