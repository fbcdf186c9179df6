/* What every reader does with the boards that it finds: hold them to the limits, collect them,
 * report progress and notice cancellation. */
#pragma once

#include "base/span.h"
#include "formats/file-usage.h"
#include "formats/formats.h"

typedef struct {
  const PgReadOptions *options;
  PgReading *reading;
  PgFileUsage usage;
  const char *start, *end; /* The whole input, which has no final NUL. */
} PgReader;

PgReader pg_reader_begin(GBytes *input, const PgReadOptions *options, PgReading *reading);

/* Checks that one more board of that size is within the limits. This function and the next two set
 * errors that have no line. */
gboolean pg_reader_check_size(const PgReader *reader, const PgKind *kind, gsize width, gsize height,
                              GError **error);
/* An empty grid, if one of that size is within the limits. */
PgGrid *pg_reader_new_grid(const PgReader *reader, const PgKind *kind, gsize width, gsize height,
                           GError **error);
/* Adds `puzzle` to the reading. `reached` is how far the input has been read. */
gboolean pg_reader_add(PgReader *reader, const PgPuzzle *puzzle, const char *reached,
                       GError **error);

void pg_reader_note(const PgReader *reader, guint line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Gives a line to a PG_ERROR that has none. Returns FALSE. */
gboolean pg_fail_at(GError **error, guint line);
