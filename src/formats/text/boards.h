/* Makes puzzles from a block of rows. The cells decide the kind, and the size decides the Puyo
 * rules. This is where the text reader chooses between the kinds: see read.h. */
#pragma once

#include "formats/reader.h"
#include "formats/text/blocks.h"

/* Something that was assumed, noted once however many fields it touches. */
typedef struct {
  guint first_line, fields;
} PgAssumption;

typedef struct {
  PgReader *reader;
  const PgLines *lines;
  const PgKind *previous; /* The kind of the latest board. */
  PgAssumption padded, tsu, lettered;
} PgBoardReader;

/* NULL for a block that could be of several kinds. */
const PgKind *pg_board_reader_choose_kind(const PgBoardReader *self, const PgBlock *block);
gboolean pg_board_reader_read(PgBoardReader *self, const PgBlock *block, GError **error);
void pg_board_reader_note_assumptions(const PgBoardReader *self);
