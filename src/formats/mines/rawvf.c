/* RAWVF, the text form of a replay: a header, "Board:", the rows, and the events. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/keyed-text.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>

static const PgKeyedHeader empty_header = {"Width", "Height"};

/* In this format, every cell but a star is safe. */
static int
cell_of(gunichar character)
{
  if (character == '*')
    return PG_MINE;
  return character == ' ' || character == '\t' ? PG_KEYED_NO_CELL : PG_CELL_EMPTY;
}

static gboolean
starts_board(const PgLineCursor *line)
{
  PgSpan value;

  return pg_keyed_has_key(line->text, "Board", &value) && pg_span_is_empty(value);
}

/* Some programs write no version. A Puyo field may have its size above it too, so a text without a
 * version also needs a mine count or a row of mines. */
static gboolean
recognize_rawvf(GBytes *input)
{
  PgLineCursor line = pg_keyed_begin_head(input);
  gboolean has_size = FALSE, has_mines = FALSE;

  while (pg_keyed_next_line(&line)) {
    if (pg_keyed_has_key(line.text, "RawVF_Version", NULL))
      return TRUE;
    if (starts_board(&line))
      return has_size &&
             (has_mines || (pg_keyed_next_line(&line) && pg_is_among(*line.text.start, "0*")));
    has_size |=
        pg_keyed_has_key(line.text, "Width", NULL) || pg_keyed_has_key(line.text, "Height", NULL);
    has_mines |= pg_keyed_has_key(line.text, "Mines", NULL);
  }
  return FALSE;
}

static gboolean
read_board(PgReader *reader, const PgKeyedHeader *header, PgLineCursor *line, GError **error)
{
  g_autoptr(PgGrid) grid = pg_keyed_read_rows(reader, header, line, cell_of, error);

  if (grid == NULL)
    return FALSE;
  pg_keyed_check_mines(reader, header, grid);
  return pg_layout_add(reader, grid, line->rest.start, error) || pg_fail_at(error, line->number);
}

/* Files that were joined end to end give a board each. */
static gboolean
read_rawvf(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  PgLineCursor line = pg_line_cursor_begin((PgSpan){reader.start, reader.end});
  PgKeyedHeader header = empty_header;
  gboolean has_skipped = FALSE;

  while (pg_keyed_next_line(&line)) {
    if (g_cancellable_set_error_if_cancelled(options->cancellable, error) ||
        !pg_keyed_read_header(&header, &line, error))
      return FALSE;
    if (starts_board(&line)) {
      if (!read_board(&reader, &header, &line, error))
        return FALSE;
      header = empty_header;
    } else if (!has_skipped && !pg_span_has_any(line.text, ":")) {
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
