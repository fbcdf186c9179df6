/* Goes through the cleaned lines of a text, checks boards against their headers, and notes what is
 * neither a header nor a board. */
#pragma once

#include "formats/reader.h"
#include "formats/text/lines.h"

/* Also sets the format of the reading. There is at least one line. */
gboolean pg_text_read_cases(PgReader *reader, const PgLines *lines, GError **error);
