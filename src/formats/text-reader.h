/* The stages that turn bare lines into puzzles, for each other: which lines are rows and belong
 * together (text-blocks.c), what the numbers among them promise (text-cases.c), and what the cells
 * and the size of a block make of it (text-boards.c). */
#pragma once

#include "formats/cells.h"
#include "formats/text-lines.h"
#include "formats/text.h"
#include "puyo/puyo.h"

/* Lines that are meant as the rows of a board. Some may yet prove broken. */
typedef struct {
  PgLine first, last;
  gsize height;
  gsize width;       /* That of most lines, so that an error names the odd one. */
  gboolean lettered; /* Whether any letter may be a colour. */
  gboolean sized;    /* Whether a header gave its size. */
  gboolean plain;    /* Whether it is known to be a field as judges write it, evenly laid out. */
  guint pop;         /* From a Mooyo Mooyo header, or 0. */
} PgBlock;

/* Something that was assumed, noted once however many fields it touches. */
typedef struct {
  guint first_line, fields;
} PgAssumption;

typedef struct {
  PgIntake *intake;
  PgAlphabet mines, puyo;
  const PgKind *previous; /* That of the latest board. */
  PgAssumption padded, tsu, lettered;
} PgTextReader;

/* Whether a line can be the first row of a board. */
gboolean pg_block_starts_at(const PgTextReader *reader, const PgLine *line);
/* Whether `line` is meant as the row under `above`, whatever the gap between them. */
gboolean pg_block_goes_on(const PgTextReader *reader, const PgLine *above, const PgLine *line);
/* The block that starts at `first`, if one does. */
gboolean pg_block_find(const PgTextReader *reader, const PgLine *first, PgBlock *block);
/* The same for exactly `count` fields with other letters, with nothing between them. */
gboolean pg_block_find_lettered(const PgTextReader *reader, const PgLine *first, gsize count,
                                PgBlock *block);
gboolean pg_block_is_all(const PgBlock *block, const char *characters);

void pg_text_reader_init(PgTextReader *reader, PgIntake *intake);
/* NULL for a block of digits that could be of either kind. */
const PgKind *pg_text_choose_kind(const PgTextReader *reader, const PgBlock *block);
gboolean pg_text_read_block(PgTextReader *reader, const PgBlock *block, GError **error);
void pg_text_note_assumptions(const PgTextReader *reader);

/* Reads from the first line to the last, and sets the format of the reading. A text that has not
 * been tidied fails, without an error, at the first line that would be skipped. */
gboolean pg_text_read_lines(PgIntake *intake, const PgLine *first, GError **error);
