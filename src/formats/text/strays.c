#include "formats/text/strays.h"

#include "formats/text/mines-cells.h"
#include "kinds/puyo/puyo.h"

/* The cells that also spell words, such as “by” and “pop”. */
#define WORD_LETTERS "rgbypomex"

enum {
  WIDEST_ANSWER = 3,
  SHORTEST_ROW = 3,
  PAIR_WIDTH = 2,
};

/* Whether the block has both empty and filled cells, which is rare in anything but a board. */
static gboolean
has_pattern(const PgBlock *block)
{
  return block->width >= SHORTEST_ROW && pg_block_has_any(block, ".E") &&
         pg_block_has_any(block, PG_MINE_SPELLINGS PG_PUYO_LETTERS "#@");
}

static gboolean
is_list_of_pairs(const PgBlock *block)
{
  return block->width == PAIR_WIDTH && pg_block_is_all(block, PG_PUYO_LETTERS);
}

/* Nearly every solver lists the steps to a cell's neighbours, as in “[[0, 1], [-1, 0]]”. They look
 * like counts, but do not add up. */
static gboolean
is_list_of_numbers(const PgBlock *block, PgBlockSetting setting)
{
  return (block->flags & PG_LINE_CELLS) && pg_block_is_all(block, "*?" PG_DIGITS) &&
         pg_block_has_any(block, "123456789") && !pg_mines_block_adds_up(block) &&
         !(setting.knows_kind && pg_block_is_all(block, PG_DIGITS));
}

static gsize
count_sound_rows(const PgBlock *block)
{
  gsize count = 0;

  for (const PgLine *line = block->first; line <= pg_block_last(block); line++)
    count += line->length == block->width && pg_span_is_all(pg_line_span(line), PG_ANY_CELLS);
  return count;
}

static PgBlockRole
get_role_in_program(const PgBlock *block, PgBlockSetting setting)
{
  gsize side = MIN(block->width, block->height);

  for (const PgLine *line = block->first; line <= pg_block_last(block); line++) {
    if (line->fault != 0 && block->height > 1 && has_pattern(block))
      return PG_BLOCK_IS_BOARD;
  }
  if (block->height == 1)
    return has_pattern(block) ? PG_BLOCK_IS_DOUBTFUL : PG_BLOCK_IS_SPARE;
  if (count_sound_rows(block) * 2 < block->height ||
      (side <= PAIR_WIDTH && (is_list_of_numbers(block, setting) || is_list_of_pairs(block) ||
                              (count_sound_rows(block) < block->height && !has_pattern(block)) ||
                              (side == 1 && (block->flags & PG_LINE_QUOTED)))))
    return PG_BLOCK_IS_SPARE;
  return side > PAIR_WIDTH || has_pattern(block) || pg_mines_block_adds_up(block) ||
                 (side == PAIR_WIDTH && pg_block_has_any(block, ".E"))
             ? PG_BLOCK_IS_BOARD
             : PG_BLOCK_IS_DOUBTFUL;
}

/* A single row may be a word such as “by” or “GTR”, or a date. Amid prose, “...” is an ellipsis and
 * “***” a ruled line. */
static PgBlockRole
get_role_of_row(const PgBlock *block, PgBlockSetting setting)
{
  gboolean is_punctuation =
      block->width >= SHORTEST_ROW && (pg_block_is_all(block, ".") || pg_block_is_all(block, "*"));
  gboolean is_word = !pg_block_has_any(block, ".*") &&
                     (!pg_is_all_cells(pg_line_span(block->first)) ||
                      (block->width > 1 && pg_block_is_all(block, WORD_LETTERS PG_PUYO_SIGNS)));
  gboolean is_date = block->holds['.'] && pg_block_has_any(block, "12345") &&
                     pg_block_is_all(block, "." PG_DIGITS);

  if ((is_punctuation && setting.has_prose) || (is_word && !(block->flags & PG_LINE_CELLS)) ||
      is_date)
    return PG_BLOCK_IS_STRAY;
  /* “**2**” is also a bold answer. */
  gboolean stands_alone =
      !setting.has_prose && !setting.has_remarks && !pg_block_has_any(block, PG_DIGITS);
  return has_pattern(block) || stands_alone ? PG_BLOCK_IS_BOARD : PG_BLOCK_IS_DOUBTFUL;
}

PgBlockRole
pg_block_get_role(const PgBlock *block, PgBlockSetting setting)
{
  gboolean is_answers = setting.after_board && block->width <= WIDEST_ANSWER &&
                        *block->first->text != '0' && pg_block_is_all(block, PG_DIGITS) &&
                        !(block->flags & (PG_LINE_SPOILERS | PG_LINE_CELLS));

  if (block->flags & PG_LINE_POSITION)
    return PG_BLOCK_IS_BOARD;
  if (is_answers || ((block->width != PG_PUYO_WIDTH || block->height == 1) &&
                     pg_block_is_all(block, PG_PUYO_SIGNS)))
    return PG_BLOCK_IS_STRAY;
  if (block->flags & PG_LINE_CODE)
    return get_role_in_program(block, setting);
  if (block->height == 1)
    return get_role_of_row(block, setting);
  if (block->width == 1 && setting.has_prose && pg_block_is_all(block, "."))
    return PG_BLOCK_IS_STRAY;
  /* A table of cases and their answers. */
  if (block->width == PAIR_WIDTH && !setting.knows_kind && pg_block_is_all(block, PG_DIGITS))
    return PG_BLOCK_IS_SPARE;
  return is_list_of_pairs(block) ? PG_BLOCK_IS_DOUBTFUL : PG_BLOCK_IS_BOARD;
}
