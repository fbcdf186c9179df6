/* Reads boards in plain text. docs/text.md lists the forms that are read.
 *
 * Text does not name its kind, so the reader has to choose between Minesweeper and Puyo by the
 * cells and sizes that it finds. That makes it the one piece of shared code that names the kinds.
 * Text of any other kind is written, but not read. */
#pragma once

#include "formats/reader.h"

gboolean pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading,
                      GError **error);