/* Tells rows from the text around them, and finds where a board begins and ends. A line that
 * touches a board and could be one of its rows is part of the board, so that a typing mistake gets
 * a message and does not make the board smaller. */
#pragma once

#include "formats/text/characters.h"

/* Lines that are meant as the rows of a board. Some may yet prove broken. */
typedef struct {
  const PgLine *first;
  gsize height;
  gsize width;       /* The width of most lines, so that an error names the line that differs. */
  gboolean lettered; /* Whether any letter may be a colour. */
  gboolean sized;    /* Whether a header gave its size. */
  guint pop;         /* From a Mooyo Mooyo header, or 0. */
  const PgDimensions *dimensions; /* From the header of a position, or NULL. */

  /* What occurs in any of the rows. */
  gboolean holds[256];
  PgLineFlags flags;
  guint8 empty_symbols;
} PgBlock;

/* Whether the line is one number, or two with a space between, and was not written as cells. */
gboolean pg_line_read_number(const PgLine *line, guint *number);
gboolean pg_line_read_pair(const PgLine *line, guint *first, guint *second);

/* Whether a line can be the first row of a board. */
gboolean pg_line_starts_board(const PgLine *line);
/* Whether `line` is meant as the row next to `row`, whatever the gap between them. */
gboolean pg_line_continues(const PgLine *line, const PgLine *row);

void pg_block_init(PgBlock *block, const PgLine *first, gsize height);
/* The block that starts at `first`, if one does. `any_letters` makes every letter a colour. */
gboolean pg_block_find(const PgLine *first, gboolean any_letters, PgBlock *block);
/* The same for exactly `count` Puyo fields with other letters, with nothing between them. */
gboolean pg_block_find_lettered(const PgLine *first, gsize count, PgBlock *block);
/* Adds the lines above the block that could be its rows, as far up as `limit`. */
void pg_block_extend_upward(PgBlock *block, const PgLine *limit);

gboolean pg_block_has_any(const PgBlock *block, const char *characters);
gboolean pg_block_is_all(const PgBlock *block, const char *characters);

static inline const PgLine *
pg_block_last(const PgBlock *block)
{
  return block->first + block->height - 1;
}
