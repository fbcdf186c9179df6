/* A fast path of the text reader, for a judge's file exactly as the judge wrote it. Such a file may
 * have a million rows, and none of them needs cleaning. */
#pragma once

#include "formats/reader.h"

/* Returns FALSE for any other text, and may then have added puzzles, which the caller discards. */
gboolean pg_judge_file_read(PgReader *reader);
