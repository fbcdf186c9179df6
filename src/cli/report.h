/* What `solve --json` prints about a puzzle. The report does not change with the locale. */
#pragma once

#include "model/kind.h"

/* Writes one line of JSON to the output. */
void pg_report_json(const PgPuzzle *puzzle, gboolean with_steps);
