/* What RAWVF and .board share: lines of "key: value" that give a size, then a row on each line. */
#pragma once

#include "formats/reader.h"

/* A line that is not blank, less the white space around it. It is also the cursor. Values may be
 * in any encoding, and no decoration is taken off: "#" and "*" mean something here. */
typedef struct {
  const char *text;
  gsize length;
  guint number;
  const char *rest, *end;
} PgSheetLine;

/* Before the first line. */
PgSheetLine pg_sheet_begin(const char *start, const char *end);
/* The same for as much of the input as recognising it may look at. */
PgSheetLine pg_sheet_begin_head(GBytes *input);
/* At the end, returns FALSE and leaves the line's text and number as they were. */
gboolean pg_sheet_next(PgSheetLine *line);

/* These two ignore case. `value` may be NULL. */
gboolean pg_sheet_starts_with(const PgSheetLine *line, const char *prefix);
gboolean pg_sheet_has_key(const PgSheetLine *line, const char *key, PgSheetLine *value);

typedef struct {
  guint value;
  guint line; /* 0 if it was not stated. */
} PgSheetNumber;

typedef struct {
  const char *width_key, *height_key;
  PgSheetNumber width, height, mines;
} PgSheetHeader;

/* Takes the width, height or mine count if the line states one. */
gboolean pg_sheet_read_header(PgSheetHeader *header, const PgSheetLine *line, GError **error);

typedef enum {
  PG_SHEET_SAFE,
  PG_SHEET_MINE,
  PG_SHEET_NO_CELL, /* Such as a space. */
  PG_SHEET_FOREIGN,
} PgSheetCell;

/* `character` is U+FFFD for a byte that is not UTF-8. */
typedef PgSheetCell (*PgSheetAlphabet)(gunichar character);

/* Reads the rows that follow `line`, and leaves it on the last. One row too many is an error. */
PgGrid *pg_sheet_read_rows(const PgReader *reader, const PgSheetHeader *header, PgSheetLine *line,
                           PgSheetAlphabet alphabet, GError **error);
/* Adds a note if the header states another number of mines than the grid has. */
void pg_sheet_check_mines(const PgReader *reader, const PgSheetHeader *header, const PgGrid *grid);
