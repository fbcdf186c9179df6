/* RAWVF, the text form of a replay: a header, "Board:", the rows, and the events. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/layout.h"
#include "formats/mines/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

static const PgSheetHeader empty_header = {"Width", "Height"};

/* The format makes whatever is not a star safe. */
static PgSheetCell
cell_of(gunichar character)
{
  if (character == '*')
    return PG_SHEET_MINE;
  return character == ' ' || character == '\t' ? PG_SHEET_NO_CELL : PG_SHEET_SAFE;
}

static gboolean
starts_board(const PgSheetLine *line)
{
  PgSheetLine value;

  return pg_sheet_has_key(line, "Board", &value) && value.length == 0;
}

/* Some programs write no version. Anyone might head a Puyo field with its size, though, so then
 * something must speak of mines. */
static gboolean
recognize_rawvf(GBytes *input)
{
  PgSheetLine line = pg_sheet_begin_head(input);
  gboolean has_size = FALSE, has_mines = FALSE;

  while (pg_sheet_next(&line)) {
    if (pg_sheet_has_key(&line, "RawVF_Version", NULL))
      return TRUE;
    if (starts_board(&line))
      return has_size &&
             (has_mines || (pg_sheet_next(&line) && (*line.text == '0' || *line.text == '*')));
    has_size |= pg_sheet_has_key(&line, "Width", NULL) || pg_sheet_has_key(&line, "Height", NULL);
    has_mines |= pg_sheet_has_key(&line, "Mines", NULL);
  }
  return FALSE;
}

static gboolean
read_board(PgReader *reader, const PgSheetHeader *header, PgSheetLine *line, GError **error)
{
  g_autoptr(PgGrid) grid = pg_sheet_read_rows(reader, header, line, cell_of, error);

  if (grid == NULL)
    return FALSE;
  pg_sheet_check_mines(reader, header, grid);
  return pg_layout_add(reader, grid, line->rest, error) || pg_fail_at(error, line->number);
}

/* Files that were joined end to end give a board each. */
static gboolean
read_rawvf(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  PgSheetLine line = pg_sheet_begin(reader.start, reader.end);
  PgSheetHeader header = empty_header;
  gboolean has_skipped = FALSE;

  while (pg_sheet_next(&line)) {
    if (g_cancellable_set_error_if_cancelled(options->cancellable, error) ||
        !pg_sheet_read_header(&header, &line, error))
      return FALSE;
    if (starts_board(&line)) {
      if (!read_board(&reader, &header, &line, error))
        return FALSE;
      header = empty_header;
    } else if (!has_skipped && memchr(line.text, ':', line.length) == NULL) {
      pg_reader_note(&reader, line.number,
                     _("Only the mines of this replay were read, and not the moves or other text"));
      has_skipped = TRUE;
    }
  }
  return (reading->collection->puzzles->len > 0 && header.width.line == 0) ||
         pg_fail(error, PG_ERROR_INVALID, line.number,
                 _("The text ends before the line “Board:” and its rows"));
}

static const char *
name_level(const PgGrid *grid, guint mines)
{
  if (grid->width == 8 && grid->height == 8 && mines == 10)
    return "Beginner";
  if (grid->width == 16 && grid->height == 16 && mines == 40)
    return "Intermediate";
  return grid->width == 30 && grid->height == 16 && mines == 99 ? "Expert" : "Custom";
}

static void
append_rawvf(GString *output, const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;
  guint mines = pg_layout_count_mines(grid);

  g_string_append_printf(
      output, "RawVF_Version: Rev6.1\nLevel: %s\nWidth: %d\nHeight: %d\nMines: %u\nBoard:\n",
      name_level(grid, mines), grid->width, grid->height, mines);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++)
      g_string_append_c(output, pg_grid_get(grid, x, y) == PG_MINE ? '*' : '0');
    g_string_append_c(output, '\n');
  }
  g_string_append(output, "Events:\n");
}

static GBytes *
write_rawvf(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  static const PgLayoutWriter writer = {&pg_format_rawvf, PG_MINES_MAX_SIDE,
                                        .append = append_rawvf};

  return pg_layout_write(&writer, collection, losses, cancellable, error);
}

const PgFormat pg_format_rawvf = {
    .id = "rawvf",
    .name = N_("RAWVF replay"),
    .extension = "rawvf",
    .kind = &pg_mines_kind,
    .recognize = recognize_rawvf,
    .read = read_rawvf,
    .write = write_rawvf,
};
