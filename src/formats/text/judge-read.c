#include "formats/text/judge-read.h"

#include "base/line-cursor.h"
#include "formats/cells.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

static gboolean
take_number(PgLineCursor *cursor, guint *number)
{
  return pg_line_cursor_next(cursor) && pg_span_read_number(cursor->text, number) && *number > 0 &&
         *cursor->text.start != '0';
}

static gboolean
add_grid(PgReader *reader, const PgKind *kind, const PgGrid *grid, const char *reached)
{
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(kind, grid, NULL);

  return pg_reader_add(reader, puzzle, reached, NULL);
}

/* The number of cases, and for each its side and its rows. */
static gboolean
read_mines_cases(PgReader *reader, PgLineCursor cursor)
{
  PgAlphabet alphabet;
  guint cases, side;

  pg_alphabet_init(&alphabet, &pg_mines_kind);
  if (!take_number(&cursor, &cases))
    return FALSE;
  for (guint i = 0; i < cases; i++) {
    g_autoptr(PgGrid) grid = take_number(&cursor, &side)
                                 ? pg_reader_new_grid(reader, &pg_mines_kind, side, side, NULL)
                                 : NULL;
    if (grid == NULL)
      return FALSE;
    for (int y = 0; y < grid->height; y++) {
      if (!pg_line_cursor_next(&cursor) ||
          !pg_alphabet_read_row(&alphabet, cursor.text.start, pg_span_length(cursor.text),
                                grid->width, grid, y, NULL))
        return FALSE;
    }
    if (!add_grid(reader, &pg_mines_kind, grid, cursor.rest.start))
      return FALSE;
  }
  reader->reading->format = &pg_format_swea;
  return pg_span_is_all(cursor.rest, "\r\n");
}

static gboolean
take_line_end(PgSpan *rest)
{
  rest->start += pg_span_starts(*rest, "\r\n");
  if (!pg_span_starts(*rest, "\n"))
    return FALSE;
  rest->start++;
  return TRUE;
}

/* Lines this short are not worth a search for their end, so this counts the bytes itself. */
static gboolean
take_field(PgSpan *rest, PgGrid *grid)
{
  /* One more than the cell, so that 0 is left for other characters. */
  static const guint8 cells[256] = {
      ['.'] = PG_CELL_EMPTY + 1, ['R'] = PG_PUYO_RED + 1,    ['G'] = PG_PUYO_GREEN + 1,
      ['B'] = PG_PUYO_BLUE + 1,  ['Y'] = PG_PUYO_YELLOW + 1, ['P'] = PG_PUYO_PURPLE + 1,
  };
  PgCell *row = pg_grid_edit_row(grid, 0);
  PgSpan text = *rest;
  gboolean known = TRUE;

  G_STATIC_ASSERT((int)PG_PUYO_CLASSIC_HEIGHT <= (int)PG_GRID_BAND_ROWS);
  for (int y = 0; y < PG_PUYO_CLASSIC_HEIGHT; y++, row += grid->stride) {
    if (pg_span_length(text) < PG_PUYO_WIDTH)
      return FALSE;
#pragma GCC unroll 6
    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      guint8 entry = cells[(guchar)text.start[x]];
      known &= entry != 0;
      row[x] = entry - 1;
    }
    text.start += PG_PUYO_WIDTH;
    if (!take_line_end(&text) && !pg_span_is_empty(text))
      return FALSE;
  }
  *rest = text;
  return known;
}

/* Classic fields, with or without a blank line between them. Dots alone do not tell the kind, so
 * the first field needs a puyo. */
static gboolean
read_puyo_fields(PgReader *reader, PgSpan rest)
{
  do {
    g_autoptr(PgGrid) grid =
        pg_reader_new_grid(reader, &pg_puyo_kind, PG_PUYO_WIDTH, PG_PUYO_CLASSIC_HEIGHT, NULL);
    PgSpan field = rest;

    if (grid == NULL || !take_field(&rest, grid))
      return FALSE;
    field.end = rest.start;
    if ((field.start == reader->start && pg_span_is_all(field, ".\r\n")) ||
        !add_grid(reader, &pg_puyo_kind, grid, rest.start))
      return FALSE;
    while (take_line_end(&rest))
      continue;
  } while (!pg_span_is_empty(rest));
  reader->reading->format = &pg_format_boj;
  return TRUE;
}

gboolean
pg_judge_file_read(PgReader *reader)
{
  PgSpan text = {reader->start, reader->end};
  const PgReadOptions *options = reader->options;

  if (!pg_span_is_empty(text) && g_ascii_isdigit(*text.start))
    return options->kind != &pg_puyo_kind && read_mines_cases(reader, pg_line_cursor_begin(text));
  return options->kind != &pg_mines_kind && options->rules != PG_RULES_TSU &&
         read_puyo_fields(reader, text);
}
