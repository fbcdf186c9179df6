/* Reads the records of a spreadsheet or a table. An empty field is a cell in one sheet and a margin
 * in another, which one line cannot tell, so a sheet is judged as a whole. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

enum {
  PARTED_HEIGHT = PG_PUYO_CLASSIC_HEIGHT + 1
};

typedef enum {
  RECORD_NONE, /* Not a record, or one of text. It ends a sheet. */
  RECORD_BLANK,
  RECORD_EMPTY,
  RECORD_NUMBERS, /* One or two numbers side by side: a header, an answer or a row. */
  RECORD_CELLS,
} RecordType;

typedef struct {
  RecordType type;
  gsize fields, filled;
  gsize leading, trailing; /* Empty fields. */
  gsize hole;              /* The last empty field of the first run between filled ones, or 0. */
  gsize cells, numbers;    /* Fields of each sort. A digit is of both. */
  gsize texts;             /* Fields with words or whole rows, which are no cells. */
  gboolean starts_with_text;
  gboolean has_count, has_zero;
} Record;

static void
add_field(Record *record, PgSpan field)
{
  gboolean is_number = pg_span_read_number(field, NULL);

  record->filled++;
  record->numbers += is_number;
  if (pg_is_one_cell(field)) {
    record->cells++;
    record->has_count |= is_number;
    record->has_zero |= *field.start == '0';
  } else if (is_number ? *field.start == '0' || pg_span_length(field) > 2
                       : g_ascii_isalpha(*field.start) || pg_has_word(field) ||
                             pg_span_has_any(field, " .*") || pg_is_all_cells(field)) {
    record->texts++;
    record->starts_with_text |= record->filled == 1;
  }
}

/* A heading or an answer starts with a word near the left. Any other word stands for a cell. */
static RecordType
find_type(const Record *record)
{
  gboolean adjacent = record->leading + record->filled + record->trailing == record->fields;

  if (record->filled == 0)
    return RECORD_EMPTY;
  if (record->numbers == record->filled && record->numbers <= 2 && adjacent &&
      (record->leading <= 1 || record->cells == record->filled))
    return RECORD_NUMBERS;
  if (record->texts > record->cells + (record->leading > 1) ||
      (record->texts == 1 && record->fields == 2) ||
      (record->starts_with_text && record->leading <= 1 && record->cells <= 1))
    return RECORD_NONE;
  return RECORD_CELLS;
}

static Record
measure_record(const PgLine *line, char separator)
{
  PgSpan rest = pg_line_span(line);

  if (pg_line_is_finished(line))
    return (Record){RECORD_NONE};
  /* A single tab after a space is trailing white space. */
  if (memchr(line->text, separator, line->length) == NULL ||
      (pg_span_ends(rest, " \t") && separator == '\t'))
    return (Record){pg_span_is_blank(rest) ? RECORD_BLANK : RECORD_NONE};

  Record record = {.fields = pg_span_count(rest, (char[]){separator, '\0'}) + 1};
  for (gsize i = 0; i < record.fields; i++) {
    PgSpan field = pg_span_trim(pg_span_take(&rest, separator));

    record.leading += pg_span_is_empty(field) && record.leading == i;
    record.trailing = pg_span_is_empty(field) ? record.trailing + 1 : 0;
    if (pg_span_is_empty(field))
      continue;
    if (record.hole == 0 && record.leading + record.filled < i)
      record.hole = i - 1;
    add_field(&record, field);
  }
  gboolean is_code =
      (record.starts_with_text || record.cells == 0) && pg_span_has_any(pg_line_span(line), "[{()");
  record.type = is_code ? RECORD_NONE : find_type(&record);
  return record;
}

typedef struct {
  char separator;
  PgLine *first, *end;
  gboolean has_cells; /* Whether any record is certainly a row. */
  gboolean has_pieces, has_colors, has_counts, has_dots;
  gboolean spells_empty, has_holes;
  gsize empty_column; /* Where every row has a hole, or 0. */
  gsize rows;
  gboolean is_sized; /* Whether a header or row numbers say how many rows it has. */
  gboolean ends_empty, is_field_wide;
  gboolean is_parted; /* Whether an empty row follows each 12. */
} Sheet;

static void
add_cells(Sheet *sheet, PgSpan text, const Record *record)
{
  sheet->empty_column = !sheet->has_cells || record->hole == sheet->empty_column ? record->hole : 0;
  sheet->has_cells = TRUE;
  sheet->has_colors |=
      pg_span_has_any(text, PG_PUYO_LETTERS PG_PUYO_SIGNS) && !pg_span_has_any(text, "EM");
  sheet->has_pieces |= pg_span_has_any(text, PG_MINE_SPELLINGS PG_PUYO_LETTERS PG_PUYO_SIGNS "-");
  sheet->has_counts |= record->has_count;
  sheet->has_dots |= pg_span_has_any(text, ".Ee");
  sheet->spells_empty |= sheet->has_dots || record->has_zero;
  sheet->has_holes |= record->hole > 0;
}

static Sheet
measure_sheet(PgLine *first, char separator)
{
  Sheet sheet = {separator, first, first, .is_field_wide = TRUE, .is_parted = TRUE};
  gsize rows = 0;

  for (PgLine *line = first; line == first || line->gap != PG_GAP_BREAK; line++) {
    Record record = measure_record(line, separator);

    if (record.type == RECORD_NONE)
      break;
    if (record.type == RECORD_BLANK)
      continue;
    sheet.end = line + 1;
    sheet.rows = ++rows;
    sheet.ends_empty = record.type == RECORD_EMPTY;
    sheet.is_field_wide &= record.fields == PG_PUYO_WIDTH;
    sheet.is_parted &= rows % PARTED_HEIGHT != 0 || record.type == RECORD_EMPTY;
    if (record.type == RECORD_CELLS || (record.type == RECORD_NUMBERS && separator == '|'))
      add_cells(&sheet, pg_line_span(line), &record);
  }
  sheet.is_field_wide &= sheet.has_colors;
  sheet.is_parted &= sheet.is_field_wide && (sheet.rows + 1) % PARTED_HEIGHT == 0;
  return sheet;
}

/* Whether empty fields only pad the boards to the width of the sheet. */
static gboolean
has_margins(const Sheet *sheet)
{
  return sheet->spells_empty && !sheet->has_holes;
}

/* A header is padded to the width of its sheet, where “1,1” could also be two counts beside a mine.
 * Two numbers with no padding are left to the stage that knows the rows around them. */
static gboolean
is_header(const Sheet *sheet, const PgLine *line, const Record *record)
{
  PgSpan text = pg_line_span(line);

  if (record->type != RECORD_NUMBERS || sheet->separator == '|' || (line->flags & PG_LINE_LABELLED))
    return FALSE;
  if (record->cells < record->filled || record->filled == record->fields || has_margins(sheet))
    return TRUE;
  if (record->leading > 0 || !sheet->has_pieces)
    return FALSE;
  if (sheet->has_colors)
    return line == sheet->first && !pg_span_has_any(text, "6789");
  return !sheet->has_counts || record->filled == 1 || pg_span_has_any(text, "3456789");
}

/* Finds the fewest empty fields on each side of the board that starts at `line`, and returns the
 * end of that board. */
static PgLine *
measure_margins(const Sheet *sheet, PgLine *line, Record *margins)
{
  guint spacing = PG_GAP_BREAK;

  *margins = measure_record(line, sheet->separator);
  for (line = pg_line_below(line); line < sheet->end && pg_line_distance(line) <= spacing;
       line = pg_line_below(line)) {
    Record record = measure_record(line, sheet->separator);

    if (record.type != RECORD_CELLS)
      break;
    spacing = pg_line_distance(line);
    margins->leading = MIN(margins->leading, record.leading);
    margins->trailing = MIN(margins->trailing, record.trailing);
  }
  return line;
}

/* Among counts an empty field is a 0, which the mines must then agree with. */
static void
join_fields(PgLines *lines, const Sheet *sheet, PgLine *line, const Record *margins, GString *row)
{
  PgSpan rest = pg_line_span(line);
  gsize fields = pg_span_count(rest, (char[]){sheet->separator, '\0'}) + 1;
  gboolean among_counts = sheet->has_counts && !sheet->has_dots && !sheet->has_colors;

  g_string_truncate(row, 0);
  for (gsize i = 0; i + margins->trailing < fields; i++) {
    PgSpan cell = pg_span_trim(pg_span_take(&rest, sheet->separator));

    if (i < margins->leading)
      continue;
    if (pg_span_is_empty(cell))
      g_string_append_c(row, among_counts ? '0' : '.');
    else if (pg_is_one_cell(cell))
      pg_append_cell(row, cell);
    else
      pg_append_foreign_cell(row, cell, lines, line);
  }
  pg_lines_rewrite(lines, line, row);
  line->flags |= PG_LINE_CELLS;
}

/* Whether an empty row lies under puyos, which seldom float, and counting that row does not give a
 * whole field. */
static gboolean
is_under_puyos(const Sheet *sheet, PgLine *line)
{
  gboolean is_whole = sheet->rows % PG_PUYO_CLASSIC_HEIGHT == 0 || sheet->is_parted ||
                      (sheet->rows == PG_PUYO_TSU_HEIGHT && !sheet->ends_empty);

  return sheet->has_colors && sheet->separator != '|' && !is_whole && !sheet->is_sized &&
         line > sheet->first &&
         pg_span_has_any(pg_line_span(pg_line_above(line)), PG_PUYO_LETTERS PG_PUYO_SIGNS);
}

static gboolean
is_spacer(const Sheet *sheet, PgLine *line, gsize index)
{
  return has_margins(sheet) || (sheet->is_parted && index % PARTED_HEIGHT == 0) ||
         (index == sheet->rows && is_under_puyos(sheet, line));
}

/* What makes a row unclear, or NULL. A heading that is padded with fields is part of the sheet. */
static const char *
find_doubt(const Sheet *sheet, PgLine *line, const Record *record)
{
  const PgLine *beside = line == sheet->first ? line - 1 : line + 1;
  gboolean is_beside_heading = !sheet->has_colors && !sheet->is_sized &&
                               (line == sheet->first || line + 1 == sheet->end) &&
                               !(beside->flags & PG_LINE_MARKUP) &&
                               pg_span_ends(pg_line_span(beside), (char[]){sheet->separator, '\0'});

  if (sheet->has_dots && sheet->empty_column > 0 && sheet->rows > 1)
    return _("An empty column runs through these rows, which could be boards side by side; put "
             "each board under the other");
  if (record->type == RECORD_EMPTY && (is_under_puyos(sheet, line) || is_beside_heading))
    return _("This empty row could belong to the board or set it off from what is beside it; write "
             "“.” for each empty cell");
  return NULL;
}

static void
read_sheet(PgLines *lines, const Sheet *sheet, GString *row)
{
  Record margins = {0};
  const PgLine *board_end = sheet->first;
  gsize index = 0;

  for (PgLine *line = sheet->first; line < sheet->end; line++) {
    Record record = measure_record(line, sheet->separator);

    index += record.type != RECORD_BLANK;
    if (record.type == RECORD_BLANK || is_header(sheet, line, &record))
      continue;
    if (record.type == RECORD_EMPTY && is_spacer(sheet, line, index)) {
      line->flags |= PG_LINE_REMOVED;
      line->gap = PG_GAP_BREAK;
      continue;
    }
    if (has_margins(sheet) && line >= board_end)
      board_end = measure_margins(sheet, line, &margins);

    const char *doubt = find_doubt(sheet, line, &record);
    join_fields(lines, sheet, line, &margins, row);
    if (doubt != NULL)
      pg_lines_set_fault(lines, line, doubt);
  }
}

static gboolean
has_stated_size(const Sheet *sheet)
{
  Record first = measure_record(sheet->first, sheet->separator);
  PgLine *above = pg_line_above(sheet->first);

  if (above->flags & PG_LINE_RULER)
    above = pg_line_above(above);
  return (sheet->first->flags & PG_LINE_LABELLED) || is_header(sheet, sheet->first, &first) ||
         pg_line_states_width(above, first.fields);
}

void
pg_clean_records(PgLines *lines)
{
  g_autoptr(GString) row = g_string_new(NULL);

  for (const char *separator = "|,;\t"; *separator != '\0'; separator++) {
    for (PgLine *line = lines->begin; line < lines->end; line++) {
      if (pg_line_is_finished(line) || memchr(line->text, *separator, line->length) == NULL)
        continue;

      Sheet sheet = measure_sheet(line, *separator);
      sheet.is_sized = has_stated_size(&sheet);
      /* Lines of tabs alone are blank unless they have a header, but commas are an empty board. */
      if (sheet.has_cells || (*separator != '\t' && sheet.rows > 1) ||
          pg_line_states_width(line - 1, measure_record(line, *separator).fields))
        read_sheet(lines, &sheet, row);
      line = MAX(line, sheet.end - 1);
    }
  }
}
