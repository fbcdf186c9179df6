/* What RAWVF and .board files share: lines of "key: value" that give a size, and then a row on each
 * line. Values may be in any encoding. The cleaning stages of plain text do not apply, because "#"
 * and "*" have a meaning here. */
#pragma once

#include "base/line-cursor.h"
#include "formats/reader.h"

/* A cursor over as much of the input as recognising the format may look at. */
PgLineCursor pg_keyed_begin_head(GBytes *input);
/* Like pg_line_cursor_next(), but skips blank lines and trims the line's text. */
gboolean pg_keyed_next_line(PgLineCursor *line);

/* These two ignore case. `value` may be NULL. */
gboolean pg_keyed_starts_with(PgSpan line, const char *prefix);
gboolean pg_keyed_has_key(PgSpan line, const char *key, PgSpan *value);

typedef struct {
  guint value;
  guint line; /* 0 if it was not stated. */
} PgKeyedNumber;

typedef struct {
  const char *width_key, *height_key;
  PgKeyedNumber width, height, mines;
} PgKeyedHeader;

/* Stores the width, height or mine count in `header`, if the line states one. */
gboolean pg_keyed_read_header(PgKeyedHeader *header, const PgLineCursor *line, GError **error);

enum {
  PG_KEYED_NO_CELL = -1, /* Such as a space. */
  PG_KEYED_FOREIGN = -2,
};

/* Returns a PgCell or one of the above. `character` is not valid Unicode for a byte that is not
 * UTF-8. */
typedef int (*PgKeyedAlphabet)(gunichar character);

/* Reads the rows that follow `line`, and leaves `line` on the last row. One row too many is an
 * error. */
PgGrid *pg_keyed_read_rows(const PgReader *reader, const PgKeyedHeader *header, PgLineCursor *line,
                           PgKeyedAlphabet alphabet, GError **error);
/* The same into an empty grid, which gives the size. */
gboolean pg_keyed_fill_grid(const PgReader *reader, PgLineCursor *line, PgKeyedAlphabet alphabet,
                            PgGrid *grid, GError **error);
/* Adds a note if the header states another number of mines than the grid has. */
void pg_keyed_check_mines(const PgReader *reader, const PgKeyedHeader *header, const PgGrid *grid);
