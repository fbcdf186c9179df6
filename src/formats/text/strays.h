/* Tells boards from other things that cells happen to spell: an ellipsis, a list of answers, the
 * pairs of a puzzle, or the directions in a solver's source. */
#pragma once

#include "formats/text/blocks.h"

typedef enum {
  PG_BLOCK_IS_BOARD,
  PG_BLOCK_IS_STRAY,
  /* A small value in a program: a board if the text holds nothing else, and otherwise stray. */
  PG_BLOCK_IS_SPARE,
  /* A single row or the like: a board if it is the only one, and otherwise unclear. */
  PG_BLOCK_IS_DOUBTFUL,
} PgBlockRole;

typedef struct {
  gboolean has_prose;   /* Whether the text has lines that are neither rows nor numbers. */
  gboolean has_remarks; /* Whether words were taken off any line. */
  gboolean knows_kind;  /* Whether the user has chosen a kind. */
  gboolean after_board; /* Whether a board has been read that was not a grid of digits. */
} PgBlockSetting;

/* Decides the role of a block that has no header. */
PgBlockRole pg_block_get_role(const PgBlock *block, PgBlockSetting setting);
