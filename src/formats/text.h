/* The stages of reading plain text, for each other. Lines (text-lines.h) become boards in one of
 * two ways: headers say where the boards are (text-cases.c), or else blank lines do
 * (text-blocks.c), and then a block's cells and size say what it is (text-boards.c). */
#pragma once

#include "formats/intake.h"
#include "formats/text-lines.h"
#include "puyo/puyo.h"

/* Lines that belong together. Nothing has checked yet that they are rows of cells. */
typedef struct {
  PgLine first, last;
  gsize height;
  gsize width; /* That of most lines, so that an error names the odd one. */
} PgBlock;

/* The block that starts at `first`. */
PgBlock pg_block_find(const PgLine *first);

/* Each of these is given the first line of the input. */
gboolean pg_text_has_cases(const PgLine *first);
gboolean pg_text_read_cases(PgIntake *intake, const PgLine *first, GError **error);
gboolean pg_text_read_boards(PgIntake *intake, const PgLine *first, GError **error);

/* The rules that a Puyo field has when text says nothing but its size. */
PgPuyoRules pg_text_implied_rules(gsize width, gsize height);

gboolean pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading,
                      GError **error);