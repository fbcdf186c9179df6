/* From a row of a kind's symbols to the cells of a grid. */
#pragma once

#include "model/kind.h"

typedef struct {
  const PgKind *kind;
  guint8 cells[256]; /* For each byte, 1 more than its cell; 0 if it is no symbol. */
} PgAlphabet;

void pg_alphabet_init(PgAlphabet *alphabet, const PgKind *kind);
/* Makes each of `spellings` another way to write `symbol`. */
void pg_alphabet_add_spellings(PgAlphabet *alphabet, const char *spellings, char symbol);

/* Fills the left of row y, which must be empty and at least `width` wide. Fails, with no line, on a
 * foreign character or if the text is not `width` cells long. */
gboolean pg_alphabet_read_row(const PgAlphabet *alphabet, const char *text, gsize length, int width,
                              PgGrid *grid, int y, GError **error);
