/* MINESWEEPER-BOARD text: a header, then the mines under [real] or a player's sight of them under
 * [view], or both. Cells are ASCII or emoji. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/layout.h"
#include "formats/mines/sheet.h"

#include <glib/gi18n.h>

#define SIGNATURE "# MINESWEEPER-BOARD"

enum {
  EMOJI_STYLE = 0xFE0F,
  KEYCAP = 0x20E3,
  WHITE_SQUARE = 0x2B1C,
  QUESTION_MARK = 0x2753,
  CROSS_MARK = 0x274C,
  BOMB = 0x1F4A3,
  COLLISION = 0x1F4A5,
  FLAG = 0x1F6A9,
};

/* One board's worth of lines. A section that is absent has line number 0. */
typedef struct {
  PgSheetHeader header;
  PgSheetLine real, view;
  PgSheetLine author, comment;
} Parts;

static PgSheetCell
real_cell_of(gunichar character)
{
  if (character == '*' || character == BOMB)
    return PG_SHEET_MINE;
  if (character == '.' || (character >= '0' && character <= '8'))
    return PG_SHEET_SAFE;
  if (character == ' ' || character == EMOJI_STYLE || character == KEYCAP)
    return PG_SHEET_NO_CELL;
  return PG_SHEET_FOREIGN;
}

static PgSheetCell
view_cell_of(gunichar character)
{
  switch (character) {
  case 'F':
  case 'X':
  case '@':
  case FLAG:
  case COLLISION:
    return PG_SHEET_MINE;
  case 'U':
  case '?':
  case '#':
  case WHITE_SQUARE:
  case QUESTION_MARK:
  case CROSS_MARK:
    return PG_SHEET_SAFE;
  default:
    return real_cell_of(character);
  }
}

static gboolean
recognize_board(GBytes *input)
{
  PgSheetLine line = pg_sheet_begin_head(input);

  while (pg_sheet_next(&line)) {
    if (pg_sheet_starts_with(&line, SIGNATURE))
      return TRUE;
  }
  return FALSE;
}

/* The section that `line` starts, or NULL. */
static PgSheetLine *
find_section(Parts *parts, const PgSheetLine *line)
{
  if (pg_sheet_starts_with(line, "[real]"))
    return &parts->real;
  return pg_sheet_starts_with(line, "[view]") ? &parts->view : NULL;
}

/* From the signature at `line` up to the next one, on which it leaves `line`, or to the end. */
static gboolean
find_parts(PgSheetLine *line, Parts *parts, GError **error)
{
  *parts = (Parts){.header = {"columns", "rows"}};
  while (pg_sheet_next(line) && !pg_sheet_starts_with(line, SIGNATURE)) {
    if (!pg_sheet_read_header(&parts->header, line, error))
      return FALSE;

    PgSheetLine *section = find_section(parts, line);
    if (section != NULL && section->number != 0)
      return pg_fail(error, PG_ERROR_INVALID, line->number,
                     _("This section comes twice; each board must start with “%s”"), SIGNATURE);
    if (section != NULL)
      *section = *line;
    else if (!pg_sheet_has_key(line, "author", &parts->author))
      pg_sheet_has_key(line, "comment", &parts->comment);
  }
  return parts->real.number != 0 || parts->view.number != 0 ||
         pg_fail(error, PG_ERROR_INVALID, line->number,
                 _("The board has no rows: neither “[real]” nor “[view]” was found"));
}

static PgGrid *
read_real(const PgReader *reader, const Parts *parts, GError **error)
{
  PgSheetLine line = parts->real;
  PgGrid *grid = pg_sheet_read_rows(reader, &parts->header, &line, real_cell_of, error);

  if (grid != NULL)
    pg_sheet_check_mines(reader, &parts->header, grid);
  return grid;
}

/* A view gives the layout only if it accounts for every mine, as when the game is over. */
static PgGrid *
read_view(const PgReader *reader, const Parts *parts, GError **error)
{
  PgSheetLine line = parts->view;
  g_autoptr(PgGrid) grid = pg_sheet_read_rows(reader, &parts->header, &line, view_cell_of, error);

  if (grid == NULL)
    return NULL;
  if (parts->header.mines.line == 0 || parts->header.mines.value != pg_layout_count_mines(grid)) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, parts->view.number,
            _("This is a game in progress, which does not show where all the mines are; copy it "
              "with its “[real]” section"));
    return NULL;
  }
  pg_reader_note(reader, parts->view.number,
                 _("There is no “[real]” section, so the flags were taken for mines"));
  return g_steal_pointer(&grid);
}

static PgPuzzle *
with_text(const PgPuzzle *puzzle, PgText which, const PgSheetLine *value)
{
  g_autofree char *text =
      g_utf8_make_valid(value->length > 0 ? value->text : "", (gssize)value->length);

  return pg_puzzle_with_text(puzzle, which, text);
}

static gboolean
add_board(PgReader *reader, const Parts *parts, const char *reached, GError **error)
{
  g_autoptr(PgGrid) grid =
      parts->real.number != 0 ? read_real(reader, parts, error) : read_view(reader, parts, error);

  if (grid == NULL)
    return FALSE;
  if (parts->real.number != 0 && parts->view.number != 0)
    pg_reader_note(reader, parts->view.number, _("The player’s view of the board was skipped"));

  g_autoptr(PgPuzzle) bare = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  g_autoptr(PgPuzzle) signed_puzzle = with_text(bare, PG_TEXT_AUTHOR, &parts->author);
  g_autoptr(PgPuzzle) puzzle = with_text(signed_puzzle, PG_TEXT_NOTES, &parts->comment);
  return pg_reader_add(reader, puzzle, reached, error);
}

static gboolean
read_boards(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  PgSheetLine line = pg_sheet_begin(reader.start, reader.end);
  Parts parts;

  if (pg_sheet_next(&line) && !pg_sheet_starts_with(&line, SIGNATURE))
    pg_reader_note(&reader, line.number, _("The text before the board was skipped"));
  while (!pg_sheet_starts_with(&line, SIGNATURE) && pg_sheet_next(&line))
    continue;

  while (pg_sheet_starts_with(&line, SIGNATURE)) {
    guint first = line.number;

    if (!find_parts(&line, &parts, error) || !add_board(&reader, &parts, line.rest, error))
      return pg_fail_at(error, first);
  }
  return TRUE;
}

const PgFormat pg_format_board = {
    .id = "board",
    .name = N_("Metasweeper board"),
    .extension = "board",
    .kind = &pg_mines_kind,
    .recognize = recognize_board,
    .read = read_boards,
};
