#include "formats/text/mines-cells.h"

#include "base/error.h"
#include "formats/position/view.h"
#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

#define COVERED_CELLS PG_COVERED_SPELLINGS PG_FLAG_SPELLINGS

gboolean
pg_mines_block_is_leetcode(const PgBlock *block)
{
  return pg_block_has_any(block, "Bb") && pg_block_has_any(block, "EMem") && !block->holds['.'] &&
         !pg_block_has_any(block, "RGYPrgyp");
}

/* Spoilers never hide a grid of 0 and 1, so there the digits are counts. */
static gboolean
is_zeros_and_ones(const PgBlock *block)
{
  return pg_block_is_all(block, "01") && !(block->flags & PG_LINE_SPOILERS);
}

/* Where 0 is the only digit, as in RAWVF, it only says that a cell is safe. */
static gboolean
has_counts(const PgBlock *block)
{
  return pg_block_has_any(block, "123456789") && !is_zeros_and_ones(block);
}

static int
count_mines_around(const PgBlock *block, gsize x, gsize y)
{
  int mines = 0;

  for (gsize row = y > 0 ? y - 1 : 0; row < MIN(y + 2, block->height); row++) {
    const PgLine *line = block->first + row;

    for (gsize column = x > 0 ? x - 1 : 0; column < MIN(x + 2, line->length); column++)
      mines += pg_is_among(line->text[column], PG_MINE_SPELLINGS);
  }
  return mines;
}

gboolean
pg_mines_block_check_counts(const PgBlock *block, GError **error)
{
  for (gsize y = 0; y < (has_counts(block) ? block->height : 0); y++) {
    const PgLine *line = block->first + y;

    for (gsize x = 0; x < line->length; x++) {
      int count = g_ascii_digit_value(line->text[x]);
      int mines = count >= 0 ? count_mines_around(block, x, y) : count;

      if (count != mines)
        return pg_fail(error, PG_ERROR_INVALID, line->number,
                       ngettext("The count %d in column %u disagrees with the %d mine around it; "
                                "either a cell is wrong, or this is a game in progress",
                                "The count %d in column %u disagrees with the %d mines around it; "
                                "either a cell is wrong, or this is a game in progress",
                                mines),
                       count, (guint)x + 1, mines);
    }
  }
  return TRUE;
}

gboolean
pg_mines_block_adds_up(const PgBlock *block)
{
  return has_counts(block) && pg_mines_block_check_counts(block, NULL);
}

static const PgLine *
find_line_with(const PgBlock *block, const char *characters)
{
  const PgLine *line = block->first;

  while (!pg_span_has_any(pg_line_span(line), characters))
    line++;
  return line;
}

/* Two symbols with one meaning, and none with the other, are more likely to differ. */
static gboolean
has_unclear_symbols(const PgBlock *block)
{
  int mine_symbols =
      block->holds['*'] + pg_block_has_any(block, "Xx") + pg_block_has_any(block, "Mm");
  gboolean several_empty = (block->empty_symbols & (block->empty_symbols - 1)) != 0 ||
                           (block->holds['.'] && pg_block_has_any(block, "Ee0"));

  if (mine_symbols == 0)
    return several_empty && !has_counts(block);
  return mine_symbols > 1 && pg_block_is_all(block, PG_MINE_SPELLINGS);
}

gboolean
pg_mines_block_get_alphabet(const PgBlock *block, PgAlphabet *alphabet, GError **error)
{
  pg_alphabet_init(alphabet, &pg_mines_kind);
  pg_alphabet_add_spellings(alphabet, PG_MINE_SPELLINGS, '*');
  pg_alphabet_add_spellings(alphabet, "Ee" PG_DIGITS, '.');
  if (pg_mines_block_is_leetcode(block))
    pg_alphabet_add_spellings(alphabet, "Bb", '.');
  if (is_zeros_and_ones(block))
    pg_alphabet_add_spellings(alphabet, "1", '*');
  if (pg_block_is_all(block, ".#"))
    pg_alphabet_add_spellings(alphabet, "#", '*');

  if (pg_block_has_any(block, PG_DIGITS) && pg_block_has_any(block, COVERED_CELLS) &&
      !pg_block_has_any(block, PG_MINE_SPELLINGS))
    return pg_fail(
        error, PG_ERROR_UNSUPPORTED, find_line_with(block, COVERED_CELLS)->number,
        _("This could be a game in progress; to open it as a position, put its width and "
          "height above it, as in “9x9”"));
  if (has_unclear_symbols(block))
    return pg_fail(error, PG_ERROR_INVALID, block->first->number,
                   _("It is unclear which symbol of this board is a mine; write “*” for a mine and "
                     "“.” for a safe cell"));
  return TRUE;
}
