/* What the characters of a game in progress mean, which depends on the others around them. */
#pragma once

#include "formats/text/blocks.h"

#define PG_COVERED_LETTERS "HhUu"
#define PG_COVERED_SPELLINGS PG_COVERED_LETTERS "?#"
#define PG_FLAG_SPELLINGS "Ff"
/* A lost game shows its mines, which count as flags. */
#define PG_SHOWN_MINE_SPELLINGS "*X"
/* Each of these is a covered cell in one text, and an opened 0 in another. */
#define PG_BLANK_SPELLINGS ".Ee"
#define PG_VIEW_CELLS                                                                              \
  PG_COVERED_SPELLINGS PG_FLAG_SPELLINGS PG_SHOWN_MINE_SPELLINGS PG_BLANK_SPELLINGS "B012345678"

/* Lines of text, seen as the cells of a position. */
typedef struct {
  const PgLine *first;
  gsize height;
  gsize left, width; /* The columns that are cells. A line that ends early goes on with spaces. */
  char symbols[256]; /* For each byte, a symbol of pg_position_kind, or else the byte itself. */
} PgView;

/* Returns FALSE if the block does not tell which of its symbols is a covered cell. A space is a 0.
 */
gboolean pg_view_init(PgView *view, const PgBlock *block);

/* A space for a cell that is off the board. */
char pg_view_get(const PgView *view, gsize x, gsize y);
/* How many of the cell and its neighbours have one of `symbols`. */
int pg_view_count_around(const PgView *view, gsize x, gsize y, const char *symbols);
/* Whether each number, taken alone, can have its mines. Few things but a position pass this test.
 */
gboolean pg_view_is_plausible(const PgView *view);

/* Whether the block has emoji squares, and not just dots. */
gboolean pg_block_has_squares(const PgBlock *block);
