/* Finds the games in progress in a text whose PgLines.seeks_positions is set. */
#pragma once

#include "formats/text/lines.h"
#include "model/kind.h"

/* A stage of text/cleaning.h: turns the spaces that are opened zeros into digits. */
void pg_clean_position_spaces(PgLines *lines);

/* A quick test of lines that were cleaned without PgLines.seeks_positions, which spares most
 * broken texts a second pass. */
gboolean pg_lines_may_hold_positions(const PgLines *lines);

/* Runs after the last stage. Gives the rows of each position PG_LINE_POSITION and the symbols of
 * pg_position_kind. `kind` is what the user has chosen, or NULL. Returns whether it found
 * any. */
gboolean pg_mark_positions(PgLines *lines, const PgKind *kind);
