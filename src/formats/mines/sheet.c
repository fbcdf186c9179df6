#include "formats/mines/sheet.h"

#include "base/error.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  HEAD_BYTES = 8192,
  REPLACEMENT_CHARACTER = 0xFFFD,
};

PgSheetLine
pg_sheet_begin(const char *start, const char *end)
{
  return (PgSheetLine){.text = start, .rest = start, .end = end};
}

PgSheetLine
pg_sheet_begin_head(GBytes *input)
{
  const char *start = pg_span_of_bytes(input).start;
  gsize length = MIN(g_bytes_get_size(input), HEAD_BYTES);

  /* Both formats have a colon early on. Bare rows have none, and are spared the search. */
  return pg_sheet_begin(start, memchr(start, ':', length) != NULL ? start + length : start);
}

static gunichar
next_character(const char **text, const char *end)
{
  guchar first = **text;

  if (first < 0x80) {
    *text += 1;
    return first;
  }

  gunichar character = g_utf8_get_char_validated(*text, end - *text);
  gboolean is_valid = g_unichar_validate(character);

  *text = is_valid ? g_utf8_next_char(*text) : *text + 1;
  return is_valid ? character : REPLACEMENT_CHARACTER;
}

static void
trim(PgSheetLine *line, const char *start, const char *end)
{
  line->text = start;
  line->length = 0;
  for (const char *p = start; p < end;) {
    if (!g_unichar_isspace(next_character(&p, end)))
      line->length = p - line->text;
    else if (line->length == 0)
      line->text = p;
  }
}

gboolean
pg_sheet_next(PgSheetLine *line)
{
  PgSheetLine next = *line;

  while (next.rest < next.end) {
    const char *p = next.rest;

    while (p < next.end && *p != '\n' && *p != '\r')
      p++;
    trim(&next, next.rest, p);
    p += next.end - p >= 2 && p[0] == '\r' && p[1] == '\n';
    next.rest = p + (p < next.end);
    next.number++;
    if (next.length > 0) {
      *line = next;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
pg_sheet_starts_with(const PgSheetLine *line, const char *prefix)
{
  return line->length >= strlen(prefix) &&
         g_ascii_strncasecmp(line->text, prefix, strlen(prefix)) == 0;
}

gboolean
pg_sheet_has_key(const PgSheetLine *line, const char *key, PgSheetLine *value)
{
  const char *end = line->text + line->length;

  if (!pg_sheet_starts_with(line, key))
    return FALSE;

  const char *colon = line->text + strlen(key);
  while (colon < end && g_ascii_isspace(*colon))
    colon++;
  if (colon == end || *colon != ':')
    return FALSE;
  if (value != NULL)
    trim(value, colon + 1, end);
  return TRUE;
}

static gboolean
read_number(const PgSheetLine *line, const char *key, PgSheetNumber *number, GError **error)
{
  PgSheetLine value;
  guint64 sum = 0;
  gsize digits = 0;

  if (!pg_sheet_has_key(line, key, &value))
    return TRUE;
  for (; digits < value.length && g_ascii_isdigit(value.text[digits]); digits++)
    sum = MIN(sum * 10 + (value.text[digits] - '0'), G_MAXUINT32);
  if (digits == 0 || digits < value.length)
    return pg_fail(error, PG_ERROR_INVALID, line->number, _("“%s” needs a whole number"), key);

  *number = (PgSheetNumber){sum, line->number};
  return TRUE;
}

gboolean
pg_sheet_read_header(PgSheetHeader *header, const PgSheetLine *line, GError **error)
{
  return read_number(line, header->width_key, &header->width, error) &&
         read_number(line, header->height_key, &header->height, error) &&
         read_number(line, "Mines", &header->mines, error);
}

/* Counts the cells, and sets the mines of row y. Fails on a foreign one. */
static gboolean
scan_row(const PgSheetLine *line, PgSheetAlphabet alphabet, PgGrid *grid, int y, guint *cells)
{
  const char *end = line->text + line->length;

  *cells = 0;
  for (const char *p = line->text; p < end;) {
    PgSheetCell cell = alphabet(next_character(&p, end));

    if (cell == PG_SHEET_FOREIGN)
      return FALSE;
    if (cell == PG_SHEET_MINE && *cells < (guint)grid->width)
      pg_grid_set(grid, (int)*cells, y, PG_MINE);
    *cells += cell != PG_SHEET_NO_CELL;
  }
  return TRUE;
}

/* Passes over comments. Keys and the names of sections end the rows. */
static gboolean
next_row(PgSheetLine *line)
{
  while (pg_sheet_next(line)) {
    if (!pg_sheet_starts_with(line, "# "))
      return *line->text != '[' && memchr(line->text, ':', line->length) == NULL;
  }
  return FALSE;
}

static gboolean
read_row(PgSheetLine *line, PgSheetAlphabet alphabet, PgGrid *grid, int y, GError **error)
{
  guint cells;

  if (!next_row(line))
    return pg_fail(error, PG_ERROR_INVALID, line->number,
                   _("Row %d is missing from a board whose height is %d"), y + 1, grid->height);
  if (!scan_row(line, alphabet, grid, y, &cells))
    return pg_fail(error, PG_ERROR_INVALID, line->number,
                   _("Column %u holds something that is not a cell of this format"), cells + 1);
  return cells == (guint)grid->width ||
         pg_fail(error, PG_ERROR_INVALID, line->number,
                 _("The length of this row is %u, but the width of the board is %d"), cells,
                 grid->width);
}

/* A line of other text may be as long as a row, so only one of mines and digits counts. */
static gboolean
check_last_row(PgSheetLine line, const PgGrid *grid, GError **error)
{
  if (!next_row(&line) || line.length != (gsize)grid->width)
    return TRUE;
  for (gsize i = 0; i < line.length; i++) {
    if (!g_ascii_isdigit(line.text[i]) && line.text[i] != '*' && line.text[i] != '.')
      return TRUE;
  }
  return pg_fail(error, PG_ERROR_INVALID, line.number,
                 _("This row is one too many for a board whose height is %d"), grid->height);
}

PgGrid *
pg_sheet_read_rows(const PgReader *reader, const PgSheetHeader *header, PgSheetLine *line,
                   PgSheetAlphabet alphabet, GError **error)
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
  for (int y = 0; y < grid->height; y++) {
    if (g_cancellable_set_error_if_cancelled(reader->options->cancellable, error) ||
        !read_row(line, alphabet, grid, y, error))
      return NULL;
  }
  return check_last_row(*line, grid, error) ? g_steal_pointer(&grid) : NULL;
}

void
pg_sheet_check_mines(const PgReader *reader, const PgSheetHeader *header, const PgGrid *grid)
{
  guint mines = pg_layout_count_mines(grid);

  if (header->mines.line != 0 && header->mines.value != mines)
    pg_reader_note(reader, header->mines.line,
                   _("The mine count is given as %u, but in the rows, which were used, it is %u"),
                   header->mines.value, mines);
}
