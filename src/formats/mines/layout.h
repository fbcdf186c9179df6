/* What the readers and writers of layouts share. A layout is a board that has only its mines. */
#pragma once

#include "formats/reader.h"
#include "formats/text/write.h"
#include "kinds/mines/mines.h"

/* An empty grid, unless that size has no cells or is past a limit. */
PgGrid *pg_layout_new(const PgReader *reader, gsize width, gsize height, GError **error);
/* `reached` is as for pg_reader_add(). */
gboolean pg_layout_add(PgReader *reader, const PgGrid *grid, const char *reached, GError **error);
guint pg_layout_count_mines(const PgGrid *grid);

/* Several formats pack the cells row by row into units of `bits` bits, the highest bit first. */
gsize pg_layout_count_units(gsize width, gsize height, guint bits);
/* Sets the mines of one unit. Returns FALSE if it has any beyond the last cell. */
gboolean pg_layout_unpack(PgGrid *grid, gsize index, guint bits, guint unit);
/* Appends each unit, of at most 5 bits, as one of 0-9 and a-v. */
void pg_layout_append_digits(GString *output, const PgGrid *grid, guint bits);

typedef struct {
  const PgFormat *format;
  int max_side;
  gboolean holds_many; /* Otherwise the first board alone is written. */
  guint holds;         /* PgHolds. */
  void (*append)(GString *output, const PgPuzzle *puzzle);
  int min_cells;
} PgLayoutWriter;

/* Does the work of PgFormat.write. A puzzle of another kind, or a board of the wrong size, is an
 * error. */
GBytes *pg_layout_write(const PgLayoutWriter *writer, const PgCollection *collection,
                        GPtrArray *losses, GCancellable *cancellable, GError **error);
