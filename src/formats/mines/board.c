/* MINESWEEPER-BOARD text: a header, then the mines under [real] or what a player sees under
 * [view], or both. Cells are ASCII or emoji. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/keyed-text.h"
#include "formats/mines/layout.h"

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

/* The lines of one board. A section that is absent has line number 0. */
typedef struct {
  PgKeyedHeader header;
  PgLineCursor real, view;
  PgSpan author, comment;
} Parts;

static PgKeyedCell
real_cell_of(gunichar character)
{
  if (character == '*' || character == BOMB)
    return PG_KEYED_MINE;
  if (character == '.' || (character >= '0' && character <= '8'))
    return PG_KEYED_SAFE;
  if (character == ' ' || character == EMOJI_STYLE || character == KEYCAP)
    return PG_KEYED_NO_CELL;
  return PG_KEYED_FOREIGN;
}

static PgKeyedCell
view_cell_of(gunichar character)
{
  switch (character) {
  case 'F':
  case 'X':
  case '@':
  case FLAG:
  case COLLISION:
    return PG_KEYED_MINE;
  case 'U':
  case '?':
  case '#':
  case WHITE_SQUARE:
  case QUESTION_MARK:
  case CROSS_MARK:
    return PG_KEYED_SAFE;
  default:
    return real_cell_of(character);
  }
}

static gboolean
recognize_board(GBytes *input)
{
  PgLineCursor line = pg_keyed_begin_head(input);

  while (pg_keyed_next_line(&line)) {
    if (pg_keyed_starts_with(line.text, SIGNATURE))
      return TRUE;
  }
  return FALSE;
}

/* The section that `line` starts, or NULL. */
static PgLineCursor *
find_section(Parts *parts, const PgLineCursor *line)
{
  if (pg_keyed_starts_with(line->text, "[real]"))
    return &parts->real;
  return pg_keyed_starts_with(line->text, "[view]") ? &parts->view : NULL;
}

/* Reads from the signature at `line` to the end, or to the next signature, where `line` stays. */
static gboolean
find_parts(PgLineCursor *line, Parts *parts, GError **error)
{
  *parts = (Parts){.header = {"columns", "rows"}};
  while (pg_keyed_next_line(line) && !pg_keyed_starts_with(line->text, SIGNATURE)) {
    if (!pg_keyed_read_header(&parts->header, line, error))
      return FALSE;

    PgLineCursor *section = find_section(parts, line);
    if (section != NULL && section->number != 0)
      return pg_fail(error, PG_ERROR_INVALID, line->number,
                     _("This section comes twice; each board must start with “%s”"), SIGNATURE);
    if (section != NULL)
      *section = *line;
    else if (!pg_keyed_has_key(line->text, "author", &parts->author))
      pg_keyed_has_key(line->text, "comment", &parts->comment);
  }
  return parts->real.number != 0 || parts->view.number != 0 ||
         pg_fail(error, PG_ERROR_INVALID, line->number,
                 _("The board has no rows: neither “[real]” nor “[view]” was found"));
}

static PgGrid *
read_real(const PgReader *reader, const Parts *parts, GError **error)
{
  PgLineCursor line = parts->real;
  PgGrid *grid = pg_keyed_read_rows(reader, &parts->header, &line, real_cell_of, error);

  if (grid != NULL)
    pg_keyed_check_mines(reader, &parts->header, grid);
  return grid;
}

/* A view gives the layout only if it accounts for every mine, as when the game is over. */
static PgGrid *
read_view(const PgReader *reader, const Parts *parts, GError **error)
{
  PgLineCursor line = parts->view;
  g_autoptr(PgGrid) grid = pg_keyed_read_rows(reader, &parts->header, &line, view_cell_of, error);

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
with_text(const PgPuzzle *puzzle, PgText which, PgSpan value)
{
  g_autofree char *text =
      g_utf8_make_valid(value.start != NULL ? value.start : "", (gssize)pg_span_length(value));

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
  g_autoptr(PgPuzzle) with_author = with_text(bare, PG_TEXT_AUTHOR, parts->author);
  g_autoptr(PgPuzzle) puzzle = with_text(with_author, PG_TEXT_NOTES, parts->comment);
  return pg_reader_add(reader, puzzle, reached, error);
}

static gboolean
read_boards(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  PgLineCursor line = pg_line_cursor_begin((PgSpan){reader.start, reader.end});
  Parts parts;

  if (pg_keyed_next_line(&line) && !pg_keyed_starts_with(line.text, SIGNATURE))
    pg_reader_note(&reader, line.number, _("The text before the board was skipped"));
  while (!pg_keyed_starts_with(line.text, SIGNATURE) && pg_keyed_next_line(&line))
    continue;

  while (pg_keyed_starts_with(line.text, SIGNATURE)) {
    guint first = line.number;

    if (!find_parts(&line, &parts, error) || !add_board(&reader, &parts, line.rest.start, error))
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
