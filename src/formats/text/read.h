/* Boards in plain text. docs/text.md lists the forms that are read. */
#pragma once

#include "formats/reader.h"

gboolean pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading,
                      GError **error);