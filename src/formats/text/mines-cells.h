/* What the characters of a Minesweeper board mean, which depends on the others around them. */
#pragma once

#include "formats/cells.h"
#include "formats/text/blocks.h"

/* Whether the block is written as LeetCode does, with B for an opened cell and not a blue puyo. */
gboolean pg_mines_block_is_leetcode(const PgBlock *block);
/* Whether the block has mines and counts, and each count agrees with the mines around it. */
gboolean pg_mines_block_adds_up(const PgBlock *block);

/* Fails if the block does not say where all its mines are. */
gboolean pg_mines_block_get_alphabet(const PgBlock *block, PgAlphabet *alphabet, GError **error);
/* Fails at the first count that disagrees with the mines. The rows must all be of one length. */
gboolean pg_mines_block_check_counts(const PgBlock *block, GError **error);
