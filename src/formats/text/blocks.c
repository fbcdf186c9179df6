#include "formats/text/blocks.h"

#include "kinds/puyo/puyo.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
/* Cells that prose seldom has, and so are a sign of a row. */
#define TELLING_CELLS ".*RGBYP"

enum {
  SHORTEST_PATTERN = 3, /* Fewer characters look like cells by chance. */
  LONGEST_NUMBER = 6,   /* No header or answer has more digits. */
};

gboolean
pg_line_read_number(const PgLine *line, guint *number)
{
  return !pg_line_is_finished(line) && pg_span_read_number(pg_line_span(line), number);
}

gboolean
pg_line_read_pair(const PgLine *line, guint *first, guint *second)
{
  PgSpan rest = pg_line_span(line);

  return !pg_line_is_finished(line) && g_ascii_isdigit(*line->text) &&
         pg_span_read_number(pg_span_take(&rest, ' '), first) && pg_span_read_number(rest, second);
}

static gboolean
is_all(const PgLine *line, const char *characters)
{
  return pg_span_is_all(pg_line_span(line), characters);
}

static gsize
count_characters(const PgLine *line)
{
  return pg_count_characters(pg_line_span(line));
}

/* As in “1.” or “Q12.”. A row of counts such as “11.” is longer. */
static gboolean
is_item_number(PgSpan text)
{
  PgSpan number = {text.end - 1, text.end - 1};

  if (!pg_span_ends(text, "."))
    return FALSE;
  while (number.start > text.start && g_ascii_isdigit(number.start[-1]))
    number.start--;

  PgSpan prefix = {text.start, number.start};
  return pg_span_is_empty(prefix)
             ? pg_span_length(number) == 1
             : !pg_span_is_empty(number) && pg_span_count(prefix, PG_ANY_CELLS) == 0;
}

/* An answer such as “#1” or “=> 3”, a header of two numbers, or a fence. */
static gboolean
is_never_row(const PgLine *line)
{
  PgSpan text = pg_line_span(line);

  if (line->flags & (PG_LINE_MARKUP | PG_LINE_CELLS))
    return (line->flags & PG_LINE_MARKUP) != 0;
  return (*line->text == '#' && line->length > 1 && g_ascii_isdigit(line->text[1]) &&
          is_all(line, "#: " PG_DIGITS) &&
          (line->length < PG_PUYO_WIDTH || pg_span_has_any(text, " "))) ||
         pg_span_starts(text, "=>") || is_item_number(text) || pg_span_is(text, "*/") ||
         pg_line_read_pair(line, NULL, NULL);
}

static gboolean
is_mostly_cells(const PgLine *line)
{
  PgSpan text = pg_line_span(line);
  gsize cells = pg_span_count(text, TELLING_CELLS);

  return line->length >= SHORTEST_PATTERN && cells > 1 &&
         cells * 3 >= (line->length - pg_span_count(text, " \t,;")) * 2;
}

static gboolean
is_row(const PgLine *line)
{
  PgSpan text = pg_line_span(line);

  if (line->flags & (PG_LINE_BARE | PG_LINE_POSITION))
    return TRUE;
  if (is_never_row(line) || pg_is_capitalized(text))
    return FALSE;
  if (line->fault != 0 && !(line->flags & PG_LINE_CODE) && pg_span_has_any(text, TELLING_CELLS))
    return TRUE;
  /* The last test is for LeetCode's way to write a row that has been opened. */
  return pg_is_all_cells(text) || is_mostly_cells(line) || is_all(line, PG_MINES_CELLS "Bb");
}

/* Whether the line has as many cells in a row as a board is wide, whatever else it has. */
static gboolean
holds_whole_row(const PgLine *line, const PgLine *row)
{
  gsize run = 0, telling = 0;

  for (gsize x = 0; row->length >= SHORTEST_PATTERN && x < line->length; x++) {
    char c = line->text[x];

    if (pg_is_among(c, " \t,;|"))
      continue;
    run = pg_is_among(c, PG_ANY_CELLS) && !g_ascii_islower(c) ? run + 1 : 0;
    telling = run > 0 ? telling + pg_is_among(c, TELLING_CELLS "EMX") : 0;
    if (run >= row->length && (telling * 2 > run || run == x + 1))
      return TRUE;
  }
  return FALSE;
}

/* Whether a line that is no row by itself looks like one beside `row`. */
static gboolean
could_be_row(const PgLine *line, const PgLine *row)
{
  PgSpan text = pg_line_span(line);

  if (is_never_row(line) || pg_is_capitalized(text))
    return FALSE;
  if (holds_whole_row(line, row))
    return TRUE;

  gsize length = count_characters(line);
  gboolean fits = length == count_characters(row), unbroken = !pg_span_has_any(text, " \t");
  gsize pieces =
      MAX(pg_span_count(text, ".E" PG_MINE_SPELLINGS), pg_span_count(text, "." PG_PUYO_LETTERS));
  gsize cells = MAX(pg_span_count(text, PG_MINES_CELLS), pg_span_count(text, PG_PUYO_CELLS));
  if (pg_has_word(text))
    return fits && unbroken &&
           (pg_span_has_any(text, ".*") || pieces * 3 >= length * 2 ||
            (length < line->length && pg_span_count(text, TELLING_CELLS) > 1));
  if (fits)
    return unbroken || pieces > 0;
  return length >= SHORTEST_PATTERN && pieces > 0 && cells * 2 >= length;
}

/* Digits alone are a header or an answer, unless they fit the row under them. */
static gboolean
starts_with_digits(const PgLine *line)
{
  const PgLine *next = line + 1;
  guint side;

  if (line->length > LONGEST_NUMBER || (line->length > 1 && *line->text == '0'))
    return TRUE;
  if (line->length == 1 || count_characters(next) != line->length ||
      !(is_row(next) || (line->length >= SHORTEST_PATTERN && could_be_row(next, line))))
    return FALSE;
  if (pg_line_read_number(next, &side) && *next->text != '0')
    return next[1].length != side || next[1].length == next->length;
  return TRUE;
}

/* A line of signs is a row only beside more such cells. Otherwise it is drawn around the board. */
static gboolean
is_drawn_line(const PgLine *line, const PgLine *row)
{
  if (line->length < 2 || !is_all(line, "#=+"))
    return FALSE;
  if (row->length != line->length || !is_row(row) || pg_span_has_any(pg_line_span(row), "*"))
    return TRUE;
  return is_all(line, "=") && !pg_span_has_any(pg_line_span(row), "=");
}

/* Whether half of the line's characters are cells, as in a board that has a foreign symbol in every
 * row. */
static gboolean
is_half_row(const PgLine *line)
{
  PgSpan text = pg_line_span(line);
  gsize length = count_characters(line);

  return length >= SHORTEST_PATTERN && !is_never_row(line) && !pg_span_has_any(text, " \t") &&
         pg_span_has_any(text, TELLING_CELLS) && !pg_has_word(text) &&
         pg_span_count(text, PG_ANY_CELLS) * 2 >= length;
}

gboolean
pg_line_starts_board(const PgLine *line)
{
  if (pg_line_read_number(line, NULL))
    return starts_with_digits(line);
  if (is_row(line))
    return !is_drawn_line(line, line + 1);
  return line[1].gap <= line->gap && line[1].gap != PG_GAP_BREAK && is_half_row(line) &&
         is_half_row(line + 1) && count_characters(line) == count_characters(line + 1);
}

gboolean
pg_line_continues(const PgLine *line, const PgLine *row)
{
  if ((line->flags & (PG_LINE_BARE | PG_LINE_POSITION)) ||
      ((line->flags & row->flags & (PG_LINE_WALLED | PG_LINE_LABELLED)) &&
       !pg_is_capitalized(pg_line_span(line))))
    return TRUE;
  if (line->fault != 0 && (line->flags & row->flags & PG_LINE_QUOTED))
    return TRUE;
  if (pg_line_read_number(line, NULL)) {
    gboolean beside_counts = pg_span_has_any(pg_line_span(row), PG_DIGITS);

    return line->length == count_characters(row) ||
           (beside_counts && line->length >= SHORTEST_PATTERN &&
            (line->length + 1 >= row->length || *line->text == '0'));
  }
  return !is_drawn_line(line, row) && (is_row(line) || could_be_row(line, row));
}

/* Whether a line of iron is a row and not a floor, because it completes a field or lies inside one.
 */
static gboolean
is_iron_row(const PgLine *line, gsize rows_above)
{
  gboolean has_row_below =
      line[1].gap <= line->gap && line[1].length == line->length && is_row(line + 1);
  gsize in_field = rows_above % PG_PUYO_CLASSIC_HEIGHT;

  return line->length == line[-1].length && is_all(line, "=") && is_all(line - 1, PG_PUYO_CELLS) &&
         (in_field == PG_PUYO_CLASSIC_HEIGHT - 1 || (in_field > 0 && has_row_below));
}

static gboolean
is_lettered_row(const PgLine *line)
{
  return !(line->flags & (PG_LINE_MARKUP | PG_LINE_POSITION)) &&
         is_all(line, LETTERS PG_PUYO_CELLS) && !pg_is_capitalized(pg_line_span(line));
}

/* Rows may be spaced out, as blogs paste them, so a line belongs with the nearer neighbour. */
static gboolean
is_nearer_to_next(const PgLine *line)
{
  return line[1].gap < line->gap && pg_line_continues(line + 1, line);
}

static void
add_characters(PgBlock *block, const PgLine *line)
{
  /* A large board is mostly long, bare rows, which memchr() searches many bytes at a time. */
  if ((line->flags & PG_LINE_BARE) && line->length > PG_PUYO_WIDTH) {
    for (const char *c = TELLING_CELLS; *c != '\0'; c++)
      block->holds[(guchar)*c] =
          block->holds[(guchar)*c] || memchr(line->text, *c, line->length) != NULL;
    return;
  }
  for (gsize x = 0; x < line->length; x++)
    block->holds[(guchar)line->text[x]] = TRUE;
}

void
pg_block_init(PgBlock *block, const PgLine *first, gsize height)
{
  gsize lead = 0;

  *block = (PgBlock){first, height};
  for (const PgLine *line = first; line < first + height; line++) {
    /* Boyer and Moore's vote finds the width of the majority without a table. */
    if (lead == 0)
      block->width = line->length;
    lead = line->length == block->width ? lead + 1 : lead - 1;

    add_characters(block, line);
    block->flags |= line->flags;
    block->empty_symbols |= line->empty_symbols;
  }
  /* When two widths tie, the width of the first row is used. */
  if (lead == 0)
    block->width = first->length;
}

static gsize
count_rows(const PgLine *first, gboolean lettered, gsize most_rows)
{
  guint spacing = PG_GAP_BREAK - 1;
  gsize rows = 1;

  for (const PgLine *line = first + 1; rows < most_rows && line->gap <= spacing; line++, rows++) {
    gboolean more_letters = lettered && line->length == first->length && is_lettered_row(line) &&
                            !is_drawn_line(line, line - 1);

    if (!(more_letters || pg_line_continues(line, line - 1) || is_iron_row(line, rows)) ||
        is_nearer_to_next(line))
      break;
    /* A single row a blank line away from prose is not followed by a broken row. */
    if (rows == 1 && line->gap > 1 && !is_row(line))
      break;
    spacing = line->gap;
  }
  return rows;
}

gboolean
pg_block_find_lettered(const PgLine *first, gsize count, PgBlock *block)
{
  gsize height = count * PG_PUYO_CLASSIC_HEIGHT;

  if (first->length != PG_PUYO_WIDTH || !is_lettered_row(first) || is_all(first, PG_DIGITS) ||
      count_rows(first, TRUE, height + 1) != height)
    return FALSE;
  pg_block_init(block, first, height);
  block->lettered = TRUE;
  return block->holds['.'] && pg_block_is_all(block, LETTERS PG_PUYO_CELLS) &&
         !pg_block_is_all(block, PG_PUYO_CELLS) && !pg_block_is_all(block, PG_MINES_CELLS);
}

gboolean
pg_block_find(const PgLine *first, gboolean any_letters, PgBlock *block)
{
  /* A heading in capitals has no line of its length under it. */
  gboolean lettered = any_letters && is_lettered_row(first) && !is_all(first, PG_DIGITS) &&
                      (pg_line_starts_board(first) || pg_span_has_any(pg_line_span(first), ".") ||
                       (first[1].length == first->length && is_lettered_row(first + 1) &&
                        g_ascii_islower(*first->text) == g_ascii_islower(*first[1].text) &&
                        !is_drawn_line(first, first + 1)));

  if (!any_letters && pg_block_find_lettered(first, 1, block))
    return TRUE;
  if (!lettered && !pg_line_starts_board(first))
    return FALSE;
  pg_block_init(block, first, count_rows(first, lettered, G_MAXSIZE));
  block->lettered = lettered;
  return TRUE;
}

void
pg_block_extend_upward(PgBlock *block, const PgLine *limit)
{
  guint spacing = block->height > 1 ? pg_block_last(block)->gap : 1;
  const PgLine *first = block->first;
  gboolean lettered = block->lettered;

  while (first > limit && first->gap <= spacing && first[-1].gap >= first->gap &&
         pg_line_continues(first - 1, block->first) &&
         !(first[-1].length == 1 && g_ascii_isdigit(*first[-1].text)))
    first--;
  if (first < block->first) {
    pg_block_init(block, first, pg_block_last(block) + 1 - first);
    block->lettered = lettered;
  }
}

gboolean
pg_block_has_any(const PgBlock *block, const char *characters)
{
  for (const char *c = characters; *c != '\0'; c++) {
    if (block->holds[(guchar)*c])
      return TRUE;
  }
  return FALSE;
}

gboolean
pg_block_is_all(const PgBlock *block, const char *characters)
{
  for (gsize byte = 0; byte < G_N_ELEMENTS(block->holds); byte++) {
    if (block->holds[byte] && !pg_is_among((char)byte, characters))
      return FALSE;
  }
  return TRUE;
}
