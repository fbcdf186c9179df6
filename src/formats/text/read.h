/* Reads boards in plain text. docs/text.md lists the forms that are read.
 *
 * Text does not name its kind, so the reader has to choose by the cells and sizes that it finds.
 * That makes it the one piece of shared code that names the kinds. Text of a kind that it does not
 * know is written, but not read.
 *
 * The symbols of a position are also words, comments, walls and colours. So positions are sought
 * only if the user asks for them, or in a second pass over a text that cannot be read without. */
#pragma once

#include "formats/reader.h"

gboolean pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading,
                      GError **error);