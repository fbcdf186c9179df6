#include "formats/position/view.h"

#include "kinds/position/position.h"

char
pg_view_get(const PgView *view, gsize x, gsize y)
{
  if (x >= view->width || y >= view->height)
    return ' ';

  const PgLine *line = view->first + y;
  return view->symbols[view->left + x < line->length ? (guchar)line->text[view->left + x] : ' '];
}

int
pg_view_count_around(const PgView *view, gsize x, gsize y, const char *symbols)
{
  int count = 0;

  for (gsize row = y > 0 ? y - 1 : 0; row <= y + 1; row++) {
    for (gsize column = x > 0 ? x - 1 : 0; column <= x + 1; column++)
      count += pg_is_among(pg_view_get(view, column, row), symbols);
  }
  return count;
}

gboolean
pg_view_is_plausible(const PgView *view)
{
  if (MAX(view->width, view->height) > PG_POSITION_MAX_SIDE)
    return FALSE;
  for (gsize y = 0; y < view->height; y++) {
    for (gsize x = 0; x < view->width; x++) {
      int number = g_ascii_digit_value(pg_view_get(view, x, y));

      if (number >= 0 && (number < pg_view_count_around(view, x, y, "F") ||
                          number > pg_view_count_around(view, x, y, "FH")))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
pg_block_has_squares(const PgBlock *block)
{
  return (block->empty_symbols & PG_SQUARE_SYMBOLS) != 0;
}

static void
add_spellings(PgView *view, const char *spellings, char symbol)
{
  for (const char *c = spellings; *c != '\0'; c++)
    view->symbols[(guchar)*c] = symbol;
}

static gboolean
try_blanks(PgView *view, char covered, char zero)
{
  view->symbols[(guchar)covered] = 'H';
  view->symbols[(guchar)zero] = '0';
  return pg_view_is_plausible(view);
}

/* People use each colour of square either way, so only the numbers can tell. */
static gboolean
tell_blanks_apart(PgView *view, char one, char other)
{
  gboolean other_is_covered = try_blanks(view, other, one);
  gboolean one_is_covered = try_blanks(view, one, other);

  return one_is_covered ? !other_is_covered : try_blanks(view, other, one);
}

gboolean
pg_view_init(PgView *view, const PgBlock *block)
{
  char blanks[sizeof PG_BLANK_SPELLINGS] = "";
  /* Among squares, a question mark points at one of them. */
  gboolean spells_covered = pg_block_has_any(block, PG_COVERED_LETTERS "#") ||
                            (block->holds['?'] && !pg_block_has_squares(block));
  gboolean spells_zero = pg_block_has_any(block, "0B");

  *view = (PgView){block->first, block->height, .width = block->width};
  for (gsize byte = 0; byte < sizeof view->symbols; byte++)
    view->symbols[byte] = (char)byte;
  add_spellings(view, PG_COVERED_SPELLINGS, 'H');
  add_spellings(view, PG_FLAG_SPELLINGS PG_SHOWN_MINE_SPELLINGS, 'F');
  add_spellings(view, PG_BLANK_SPELLINGS, spells_covered ? '0' : 'H');
  /* LeetCode writes B beside its E. */
  add_spellings(view, block->holds['E'] ? " B" : " ", '0');

  for (const char *c = PG_BLANK_SPELLINGS; *c != '\0'; c++) {
    if (block->holds[(guchar)*c])
      blanks[strlen(blanks)] = *c;
  }
  /* Beside H, “#” could as well be a wall or a flag. */
  if ((block->holds['#'] && pg_block_has_any(block, "Hh")) ||
      strlen(blanks) + spells_covered + spells_zero > 2)
    return FALSE;
  return strlen(blanks) < 2 || tell_blanks_apart(view, blanks[0], blanks[1]);
}
