#include "formats/mines/keyed-text.h"

#include "base/error.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  HEAD_BYTES = 8192
};

PgLineCursor
pg_keyed_begin_head(GBytes *input)
{
  const char *start = pg_span_of_bytes(input).start;
  gsize length = MIN(g_bytes_get_size(input), HEAD_BYTES);

  /* Both formats have a colon early on. A text without one is not searched line by line. */
  return pg_line_cursor_begin(
      (PgSpan){start, memchr(start, ':', length) != NULL ? start + length : start});
}

/* Unlike pg_span_trim(), this function also takes off white space that is not ASCII. */
static PgSpan
trim(PgSpan rest)
{
  PgSpan text = {rest.start, rest.start};

  while (!pg_span_is_empty(rest)) {
    if (!g_unichar_isspace(pg_span_take_character(&rest)))
      text.end = rest.start;
    else if (pg_span_is_empty(text))
      text = (PgSpan){rest.start, rest.start};
  }
  return text;
}

gboolean
pg_keyed_next_line(PgLineCursor *line)
{
  for (PgLineCursor next = *line; pg_line_cursor_next(&next);) {
    next.text = trim(next.text);
    if (!pg_span_is_empty(next.text)) {
      *line = next;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
pg_keyed_starts_with(PgSpan line, const char *prefix)
{
  return pg_span_length(line) >= strlen(prefix) &&
         g_ascii_strncasecmp(line.start, prefix, strlen(prefix)) == 0;
}

gboolean
pg_keyed_has_key(PgSpan line, const char *key, PgSpan *value)
{
  if (!pg_keyed_starts_with(line, key))
    return FALSE;

  PgSpan rest = pg_span_trim((PgSpan){line.start + strlen(key), line.end});
  if (!pg_span_starts(rest, ":"))
    return FALSE;
  if (value != NULL)
    *value = trim((PgSpan){rest.start + 1, line.end});
  return TRUE;
}

static gboolean
read_number(const PgLineCursor *line, const char *key, PgKeyedNumber *number, GError **error)
{
  PgSpan value;

  if (!pg_keyed_has_key(line->text, key, &value))
    return TRUE;
  number->line = line->number;
  return pg_span_read_number(value, &number->value) ||
         pg_fail(error, PG_ERROR_INVALID, line->number, _("“%s” needs a whole number"), key);
}

gboolean
pg_keyed_read_header(PgKeyedHeader *header, const PgLineCursor *line, GError **error)
{
  return read_number(line, header->width_key, &header->width, error) &&
         read_number(line, header->height_key, &header->height, error) &&
         read_number(line, "Mines", &header->mines, error);
}

/* Counts the cells, and sets those of row y. Fails on a character that is not a cell. */
static gboolean
scan_row(PgSpan row, PgKeyedAlphabet alphabet, PgGrid *grid, int y, guint *cells)
{
  *cells = 0;
  while (!pg_span_is_empty(row)) {
    int cell = alphabet(pg_span_take_character(&row));

    if (cell == PG_KEYED_FOREIGN)
      return FALSE;
    if (cell > PG_CELL_EMPTY && *cells < (guint)grid->width)
      pg_grid_set(grid, (int)*cells, y, (PgCell)cell);
    *cells += cell != PG_KEYED_NO_CELL;
  }
  return TRUE;
}

/* Skips comments. Keys and the names of sections end the rows. */
static gboolean
next_row(PgLineCursor *line)
{
  while (pg_keyed_next_line(line)) {
    if (!pg_keyed_starts_with(line->text, "# "))
      return !pg_span_starts(line->text, "[") && !pg_span_has_any(line->text, ":");
  }
  return FALSE;
}

static gboolean
read_row(PgLineCursor *line, PgKeyedAlphabet alphabet, PgGrid *grid, int y, GError **error)
{
  guint cells;

  if (!next_row(line))
    return pg_fail(error, PG_ERROR_INVALID, line->number,
                   _("Row %d is missing from a board whose height is %d"), y + 1, grid->height);
  if (!scan_row(line->text, alphabet, grid, y, &cells))
    return pg_fail(error, PG_ERROR_INVALID, line->number,
                   _("Column %u holds something that is not a cell of this format"), cells + 1);
  return cells == (guint)grid->width ||
         pg_fail(error, PG_ERROR_INVALID, line->number,
                 _("The length of this row is %u, but the width of the board is %d"), cells,
                 grid->width);
}

/* Other text may be as long as a row, so only a line of mines and digits counts as an extra row. */
static gboolean
check_last_row(PgLineCursor line, const PgGrid *grid, GError **error)
{
  if (!next_row(&line) || pg_span_length(line.text) != (gsize)grid->width ||
      !pg_span_is_all(line.text, PG_DIGITS "*."))
    return TRUE;
  return pg_fail(error, PG_ERROR_INVALID, line.number,
                 _("This row is one too many for a board whose height is %d"), grid->height);
}

gboolean
pg_keyed_fill_grid(const PgReader *reader, PgLineCursor *line, PgKeyedAlphabet alphabet,
                   PgGrid *grid, GError **error)
{
  for (int y = 0; y < grid->height; y++) {
    if (g_cancellable_set_error_if_cancelled(reader->options->cancellable, error) ||
        !read_row(line, alphabet, grid, y, error))
      return FALSE;
  }
  return check_last_row(*line, grid, error);
}

PgGrid *
pg_keyed_read_rows(const PgReader *reader, const PgKeyedHeader *header, PgLineCursor *line,
                   PgKeyedAlphabet alphabet, GError **error)
{
  if (header->width.line == 0 || header->height.line == 0) {
    pg_fail(error, PG_ERROR_INVALID, line->number, _("“%s” must be stated before the board"),
            header->width.line == 0 ? header->width_key : header->height_key);
    return NULL;
  }

  g_autoptr(PgGrid) grid = pg_layout_new(reader, header->width.value, header->height.value, error);
  if (grid == NULL) {
    gboolean height_fits = header->height.value > 0 && header->height.value <= PG_MINES_MAX_SIDE;
    pg_fail_at(error, height_fits ? header->width.line : header->height.line);
    return NULL;
  }
  return pg_keyed_fill_grid(reader, line, alphabet, grid, error) ? g_steal_pointer(&grid) : NULL;
}

void
pg_keyed_check_mines(const PgReader *reader, const PgKeyedHeader *header, const PgGrid *grid)
{
  guint mines = pg_layout_count_mines(grid);

  if (header->mines.line != 0 && header->mines.value != mines)
    pg_reader_note(reader, header->mines.line,
                   _("The mine count is given as %u, but in the rows, which were used, it is %u"),
                   header->mines.value, mines);
}
