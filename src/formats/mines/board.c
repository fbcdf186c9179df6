/* MINESWEEPER-BOARD text: a header, then the mines under [real] or what a player sees under
 * [view], or both. Cells are ASCII or emoji. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/keyed-text.h"
#include "formats/mines/layout.h"
#include "formats/position/total.h"
#include "kinds/position/position.h"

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

static int
real_cell_of(gunichar character)
{
  if (character == '*' || character == BOMB)
    return PG_MINE;
  if (character == '.' || (character >= '0' && character <= '8'))
    return PG_CELL_EMPTY;
  if (character == ' ' || character == EMOJI_STYLE || character == KEYCAP)
    return PG_KEYED_NO_CELL;
  return PG_KEYED_FOREIGN;
}

/* A shown mine counts as a flag, and a flag that proved wrong as a covered cell. */
static int
view_cell_of(gunichar character)
{
  switch (character) {
  case 'F':
  case 'X':
  case '@':
  case '*':
  case FLAG:
  case BOMB:
  case COLLISION:
    return PG_POSITION_FLAG;
  case 'U':
  case '?':
  case '#':
  case WHITE_SQUARE:
  case QUESTION_MARK:
  case CROSS_MARK:
    return PG_POSITION_COVERED;
  default:
    if (real_cell_of(character) != PG_CELL_EMPTY)
      return real_cell_of(character);
    return pg_position_cell_for(character == '.' ? 0 : character - '0');
  }
}

static int
flag_cell_of(gunichar character)
{
  int cell = view_cell_of(character);

  if (cell < 0)
    return cell;
  return cell == PG_POSITION_FLAG ? PG_MINE : PG_CELL_EMPTY;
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

static PgPuzzle *
read_real(const PgReader *reader, const Parts *parts, GError **error)
{
  PgLineCursor line = parts->real;
  g_autoptr(PgGrid) grid = pg_keyed_read_rows(reader, &parts->header, &line, real_cell_of, error);

  if (grid == NULL)
    return NULL;
  pg_keyed_check_mines(reader, &parts->header, grid);
  if (parts->view.number != 0)
    pg_reader_note(reader, parts->view.number, _("The player’s view of the board was skipped"));
  return pg_puzzle_new(&pg_mines_kind, grid, NULL);
}

static PgPuzzle *
read_position(const PgReader *reader, const Parts *parts, GError **error)
{
  const PgKeyedHeader *header = &parts->header;
  PgLineCursor line = parts->view;
  g_autoptr(PgGrid) grid = pg_reader_new_grid(reader, &pg_position_kind, header->width.value,
                                              header->height.value, error);

  if (grid == NULL || !pg_keyed_fill_grid(reader, &line, view_cell_of, grid, error))
    return NULL;
  if (!pg_position_check_total(header->mines.value, error)) {
    pg_fail_at(error, header->mines.line);
    return NULL;
  }
  if (parts->real.number != 0)
    pg_reader_note(reader, parts->real.number, _("The mines under “[real]” were skipped"));
  return pg_position_new(grid, header->mines.line != 0 ? (int)header->mines.value : PG_NO_TOTAL);
}

/* A view gives the layout if it accounts for every mine, as when the game is over. */
static PgPuzzle *
read_view(const PgReader *reader, const Parts *parts, GError **error)
{
  PgLineCursor line = parts->view;
  g_autoptr(PgGrid) flags = pg_keyed_read_rows(reader, &parts->header, &line, flag_cell_of, error);

  if (flags == NULL)
    return NULL;
  if (reader->options->kind == &pg_position_kind || parts->header.mines.line == 0 ||
      parts->header.mines.value != pg_layout_count_mines(flags))
    return read_position(reader, parts, error);
  pg_reader_note(reader, parts->view.number,
                 _("There is no “[real]” section, so the flags were taken for mines"));
  return pg_puzzle_new(&pg_mines_kind, flags, NULL);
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
  gboolean wants_view = reader->options->kind == &pg_position_kind && parts->view.number != 0;
  g_autoptr(PgPuzzle) bare = wants_view || parts->real.number == 0
                                 ? read_view(reader, parts, error)
                                 : read_real(reader, parts, error);

  if (bare == NULL)
    return FALSE;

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
    .recognize = recognize_board,
    .read = read_boards,
};
