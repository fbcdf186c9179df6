/* How cells are spelled, and how they differ from words. */
#pragma once

#include "formats/text/lines.h"

/* Every way to spell a cell, once pg_fold_characters() has turned pictures into ASCII. */
#define PG_MINE_SPELLINGS "*XMxm"
#define PG_MINES_CELLS ".Ee" PG_MINE_SPELLINGS PG_DIGITS
#define PG_PUYO_LETTERS "RGBYPOrgbypo"
#define PG_PUYO_SIGNS "#@%=!+$"
#define PG_PUYO_CELLS "." PG_PUYO_LETTERS PG_PUYO_SIGNS "6789"
#define PG_ANY_CELLS PG_MINES_CELLS PG_PUYO_LETTERS PG_PUYO_SIGNS
/* A board with one of these writes its empty cells out, so a space or an empty field is none. */
#define PG_EMPTY_SPELLINGS ".Ee0"

/* The bits of PgLine.empty_symbols that stand for emoji squares. */
#define PG_SQUARE_SYMBOLS 0x7

/* Writes the line to `folded` with ASCII for its emoji, full-width forms, unusual spaces and drawn
 * boxes, and sets its `empty_symbols` and PG_LINE_SPOILERS. Returns FALSE if nothing changes. Bytes
 * of other encodings pass through: they can only be in the text around a board. */
gboolean pg_fold_characters(PgLine *line, gboolean seeks_positions, GString *folded);

/* Whether a token stands for one cell, known or not: a single character, or -1. */
gboolean pg_is_one_cell(PgSpan token);
/* Appends such a token as a character of a bare row. */
void pg_append_cell(GString *row, PgSpan token);

/* A byte that is not UTF-8 counts as one. */
gsize pg_count_characters(PgSpan text);
/* Whether every character is a cell of one and the same kind. */
gboolean pg_is_all_cells(PgSpan text);
/* Whether no two characters stand side by side, as in “R . G”. */
gboolean pg_is_spaced_out(PgSpan text);
/* As in “Sample” or “Ex1”. Rows keep to one case. */
gboolean pg_is_capitalized(PgSpan text);
/* Whether the token starts with a letter beyond ASCII. */
gboolean pg_starts_with_foreign_letter(PgSpan token);
/* Whether a token reads as a word of some language, which a run of cells does not. */
gboolean pg_is_word(PgSpan token);
gboolean pg_has_word(PgSpan text);
