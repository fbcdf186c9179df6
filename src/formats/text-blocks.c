/* Telling rows from the text around them, and finding where boards begin and end. A line that is
 * nearly a row counts as one, so that a typing error gets a message and does not shrink a board. */
#include "formats/text-reader.h"

enum {
  SHORTEST_PATTERN = 3, /* Fewer characters look like cells by chance. */
  LONGEST_NUMBER = 6,   /* No header or answer has more digits. */
};

static gboolean
is_all(const PgLine *line, const char *characters)
{
  return pg_span_is_all(pg_line_span(line), characters);
}

static gsize
count_cells(const PgAlphabet *alphabet, const PgLine *line)
{
  gsize cells = 0;

  for (gsize x = 0; x < line->length; x++)
    cells += alphabet->cells[(guchar)line->text[x]] != 0;
  return cells;
}

/* How far from its start the line is cells of one kind. */
static gsize
span_cells(const PgTextReader *reader, const PgLine *line)
{
  gsize puyo = pg_alphabet_span(&reader->puyo, line->text, line->length);
  gsize mines =
      puyo < line->length ? pg_alphabet_span(&reader->mines, line->text, line->length) : 0;

  return MAX(puyo, mines);
}

/* As in “Sample” or “Ex1”. Rows keep to one case. */
static gboolean
is_capitalized(const PgLine *line)
{
  if (line->length < 2 || !g_ascii_isupper(line->text[0]) || !g_ascii_islower(line->text[1]))
    return FALSE;
  for (gsize x = 2; x < line->length; x++) {
    if (g_ascii_isupper(line->text[x]) || (line->text[x] == '.' && x + 1 < line->length))
      return FALSE;
  }
  return TRUE;
}

/* An answer such as “#1”, a ruled line, or a fence. */
static gboolean
is_markup(const PgLine *line)
{
  return *line->text == PG_TIDY_MARKUP || is_all(line, "-") || is_all(line, "_") ||
         (*line->text == '#' && line->length > 1 && line->length < PG_PUYO_WIDTH &&
          g_ascii_isdigit(line->text[1])) ||
         pg_span_starts(pg_line_span(line), "=>");
}

static gboolean
is_mostly_cells(const PgLine *line)
{
  PgSpan span = pg_line_span(line);
  gsize cells = pg_span_count(span, ".*RGBYP");

  return line->length >= SHORTEST_PATTERN && cells > 1 &&
         cells * 3 >= (line->length - pg_span_count(span, " \t,;")) * 2;
}

/* Whether six characters are a row of a field as the judges write it. */
static inline gboolean
is_plain_row(const char *text)
{
  static const guint8 is_plain[256] = {
      ['.'] = 1, ['R'] = 1, ['G'] = 1, ['B'] = 1, ['Y'] = 1, ['P'] = 1, ['O'] = 1};
  guint8 all = 1;

#pragma GCC unroll 6
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    all &= is_plain[(guchar)text[x]];
  return all;
}

static gboolean
is_plain_line(const PgLine *line)
{
  return line->length == PG_PUYO_WIDTH && is_plain_row(line->text);
}

static gboolean
is_row(const PgTextReader *reader, const PgLine *line)
{
  return !is_capitalized(line) && !is_markup(line) &&
         (span_cells(reader, line) == line->length || is_mostly_cells(line));
}

/* Whether a line that is no row by itself looks like one beside `row`. */
static gboolean
is_broken_row(const PgTextReader *reader, const PgLine *line, const PgLine *row)
{
  if (is_markup(line))
    return FALSE;
  if (row->length >= SHORTEST_PATTERN && span_cells(reader, line) >= row->length &&
      (line->length == row->length || !is_capitalized(line)))
    return TRUE;

  PgSpan span = pg_line_span(line);
  gsize length = line->length;
  for (gsize x = 1; x < line->length; x++)
    length -= ((guchar)line->text[x] & 0xC0) == 0x80 && (guchar)line->text[x - 1] >= 0x80;
  if (length != row->length || is_capitalized(line))
    return FALSE;

  gboolean of_mines = count_cells(&reader->mines, row) == row->length;
  gboolean of_puyo = count_cells(&reader->puyo, row) == row->length;
  return (of_mines && count_cells(&reader->mines, line) * 2 > length &&
          pg_span_count(span, ".*" PG_DIGITS) > 0) ||
         (of_puyo && count_cells(&reader->puyo, line) * 2 > length) ||
         pg_span_count(span, ".*") * 2 >= length;
}

/* Digits alone are a header or an answer, unless they fit the row beside them. */
static gboolean
starts_with_digits(const PgTextReader *reader, const PgLine *line)
{
  PgLine next = *line;
  guint side;

  if (line->length > LONGEST_NUMBER || (line->length > 1 && *line->text == '0'))
    return TRUE;
  if (line->length == 1 || !pg_line_next(&next) || next.length != line->length ||
      !is_row(reader, &next))
    return FALSE;

  PgLine third = next;
  if (pg_line_read_number(&next, &side))
    return !pg_line_next(&third) || third.length != side || third.length == next.length;
  if (line->length == PG_PUYO_WIDTH && is_all(&next, PG_PUYO_CELLS))
    return is_all(line, PG_PUYO_CELLS);
  return TRUE;
}

gboolean
pg_block_starts_at(const PgTextReader *reader, const PgLine *line)
{
  PgLine next = *line;
  guint first, second;

  if (is_plain_line(line))
    return TRUE;
  if (pg_line_read_pair(line, &first, &second))
    return FALSE;
  if (pg_line_read_number(line, &first))
    return starts_with_digits(reader, line);

  gboolean above_row =
      pg_line_next(&next) && !pg_line_read_number(&next, &first) && is_row(reader, &next);
  if (is_all(line, PG_PUYO_SIGNS) && !is_all(line, "#@"))
    return above_row && next.length == line->length;
  if (is_all(line, "#") && above_row)
    return next.length == line->length;
  return is_row(reader, line) || (above_row && is_broken_row(reader, line, &next));
}

gboolean
pg_block_goes_on(const PgTextReader *reader, const PgLine *above, const PgLine *line)
{
  gboolean fits = line->length == above->length;
  guint first, second;

  /* Nearly every row of a large input is settled here, without a look at the rest of it. */
  if (fits && (*line->text == '.' || *line->text == '*'))
    return TRUE;
  if (pg_line_read_number(line, &first)) {
    gboolean under_counts = pg_span_count(pg_line_span(above), PG_DIGITS) > 0;
    if (fits)
      return line->length >= SHORTEST_PATTERN || (line->length > 1 && under_counts);
    return under_counts && line->length >= SHORTEST_PATTERN &&
           (line->length + 1 >= above->length || *line->text == '0');
  }
  if (pg_line_read_pair(line, &first, &second) || (!fits && is_all(line, "=")))
    return FALSE;
  if (is_row(reader, line) || is_broken_row(reader, line, above))
    return TRUE;

  PgLine below = *line;
  return fits && !is_capitalized(line) && !is_markup(line) && pg_line_next(&below) &&
         below.gap == line->gap && below.length == line->length && is_row(reader, &below);
}

static gboolean
is_lettered_row(const PgTextReader *reader, const PgLine *line)
{
  for (gsize x = 0; x < line->length; x++) {
    if (!g_ascii_isalpha(line->text[x]) && reader->puyo.cells[(guchar)line->text[x]] == 0)
      return FALSE;
  }
  return !is_capitalized(line);
}

/* Rows may be spaced out, as blogs paste them, so a line belongs with whichever neighbour is
 * nearer. */
static gboolean
leans_on_next(const PgTextReader *reader, const PgLine *line)
{
  PgLine next = *line;

  return line->gap > 0 && pg_line_next(&next) && next.gap < line->gap &&
         pg_block_goes_on(reader, line, &next);
}

/* A judge's file may have a million plain rows, and those that follow each other need none of the
 * tests above. Moves `line` to the last of them, and returns how many there are. */
static gsize
pass_plain_rows(PgLine *line, gsize most_rows)
{
  if (!is_plain_line(line))
    return 0;

  PgLine row = *line;
  gssize stride = row.rest - row.text;
  gsize rows = 1;

  for (; rows < most_rows && row.end - row.rest >= stride && is_plain_row(row.rest) &&
         row.rest[PG_PUYO_WIDTH] == row.text[PG_PUYO_WIDTH] && row.rest[stride - 1] == '\n';
       rows++)
    pg_line_step(&row);
  *line = row;
  return rows;
}

static PgBlock
gather(const PgTextReader *reader, const PgLine *first, gboolean lettered, gsize most_rows)
{
  PgLine line = *first;
  gsize plain_rows = pass_plain_rows(&line, most_rows);
  PgBlock block = {*first, line, MAX(plain_rows, 1), first->length, lettered};
  guint spacing = block.height > 1 ? 0 : G_MAXUINT;
  gsize lead = block.height;

  while (block.height < most_rows && pg_line_next(&line) && line.gap <= spacing) {
    gboolean more_letters =
        lettered && line.length == first->length && is_lettered_row(reader, &line);
    if (!(more_letters || pg_block_goes_on(reader, &block.last, &line)) ||
        leans_on_next(reader, &line))
      break;
    spacing = line.gap;
    block.last = line;
    block.height++;

    /* Boyer and Moore's vote finds the width of the majority without a table. */
    if (lead == 0)
      block.width = line.length;
    lead = line.length == block.width ? lead + 1 : lead - 1;
  }
  /* Two widths that tie leave no majority, and then the first row has the say. */
  if (lead == 0)
    block.width = first->length;
  block.plain = block.height == plain_rows;
  return block;
}

/* Letters that are no cells are colours if the reader was told so, or in what is plainly a field.
 */
gboolean
pg_block_find_lettered(const PgTextReader *reader, const PgLine *first, gsize count, PgBlock *block)
{
  gboolean told = reader->intake->options->kind == &pg_puyo_kind;
  gboolean has_dots = FALSE, has_others = FALSE;
  PgLine line = *first;

  if (!first->tidied || (!told && first->length != PG_PUYO_WIDTH) ||
      !is_lettered_row(reader, first) || is_all(first, PG_DIGITS))
    return FALSE;
  /* A heading in capitals has no line of its length under it. */
  if (told && !is_row(reader, first) && pg_line_next(&line) && line.length != first->length)
    return FALSE;

  *block = gather(reader, first, TRUE, told ? G_MAXSIZE : count * PG_PUYO_CLASSIC_HEIGHT + 1);
  if (told)
    return block->height > 1 || pg_span_count(pg_line_span(first), ".") > 0 ||
           is_row(reader, first);
  line = *first;
  for (gsize y = 0; y < block->height; y++, pg_line_next(&line)) {
    if (!is_lettered_row(reader, &line))
      return FALSE;
    has_dots |= memchr(line.text, '.', line.length) != NULL;
    has_others |= count_cells(&reader->puyo, &line) < line.length;
  }
  return block->height == count * PG_PUYO_CLASSIC_HEIGHT && has_dots && has_others &&
         !pg_block_is_all(block, PG_MINES_CELLS);
}

gboolean
pg_block_find(const PgTextReader *reader, const PgLine *first, PgBlock *block)
{
  if (pg_block_find_lettered(reader, first, 1, block))
    return TRUE;
  if (!pg_block_starts_at(reader, first))
    return FALSE;
  *block = gather(reader, first, FALSE, G_MAXSIZE);
  return TRUE;
}

gboolean
pg_block_is_all(const PgBlock *block, const char *characters)
{
  PgLine line = block->first;

  for (gsize y = 0; y < block->height; y++, pg_line_next(&line)) {
    if (!is_all(&line, characters))
      return FALSE;
  }
  return TRUE;
}
