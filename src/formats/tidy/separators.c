/* Takes out what stands between cells. A space or an empty field may also be a cell, which one line
 * cannot tell, so such lines are judged in runs. */
#include "formats/tidy/tidy.h"

#include "puyo/puyo.h"

typedef struct {
  PgSpan rest;
  GString *out;
  const char *judged;    /* Lines before this are known not to be a field with spaces. */
  gboolean after_counts; /* Whether the last row was two cells with a count among them. */
} Splitter;

/* Without its mark, which goes to `out` unless that is NULL. */
static PgSpan
take_line(PgSpan *rest, GString *out)
{
  PgSpan line = pg_span_take(rest, '\n');

  if (line.start < line.end && *line.start == PG_TIDY_SAME_LINE) {
    line.start++;
    if (out != NULL)
      g_string_append_c(out, PG_TIDY_SAME_LINE);
  }
  return line;
}

static gboolean
is_number(PgSpan span)
{
  return pg_span_length(span) > 0 && pg_span_is_all(span, PG_DIGITS);
}

static gboolean
is_cell(PgSpan span)
{
  return pg_span_length(span) == 1 || pg_span_is(span, "-1");
}

static void
append_cell(PgSpan cell, GString *out)
{
  if (pg_span_length(cell) == 0)
    g_string_append_c(out, '.');
  else
    g_string_append_c(out, pg_span_length(cell) == 1 ? *cell.start : '*');
}

/* Empty at the end of the line. */
static PgSpan
take_token(PgSpan *rest)
{
  while (rest->start < rest->end && pg_is_among(*rest->start, " \t,;"))
    rest->start++;

  PgSpan token = {rest->start, rest->start};
  while (token.end < rest->end && !pg_is_among(*token.end, " \t,;"))
    token.end++;
  rest->start = token.end;
  return token;
}

/* One or two numbers and nothing else, as a header has. */
static gboolean
append_numbers(PgSpan line, GString *out)
{
  PgSpan first = take_token(&line), second = take_token(&line);

  if (!is_number(first) || !pg_span_is_all(second, PG_DIGITS) ||
      pg_span_length(take_token(&line)) > 0)
    return FALSE;
  pg_span_append(first, out);
  if (is_number(second)) {
    g_string_append_c(out, ' ');
    pg_span_append(second, out);
  }
  return TRUE;
}

/* Cells with something between them, or rows of one length side by side, or else left as it is. */
static void
split_tokens(Splitter *self, PgSpan line)
{
  PgSpan rest = line;
  gsize width = pg_span_length(take_token(&rest)), tokens = 0, rows = 0, numbers = 0;
  gboolean cells = TRUE, equal = TRUE;

  rest = line;
  for (PgSpan token = take_token(&rest); token.start < token.end; token = take_token(&rest)) {
    tokens++;
    cells &= is_cell(token);
    equal &= pg_span_length(token) == width;
    numbers += is_number(token);
    rows += pg_span_is_all(token, PG_MINES_CELLS) || pg_span_is_all(token, PG_PUYO_CELLS);
  }

  gboolean counts = self->after_counts && cells && tokens == 2;
  if (!counts && append_numbers(line, self->out))
    return;
  if (tokens > 0)
    self->after_counts = cells && tokens == 2 && numbers > 0;

  gboolean answers =
      (numbers == tokens && width < 3) || (*pg_span_trim(line).start == '#' && numbers > 0);
  gboolean side_by_side =
      !cells && !answers &&
      (equal ? rows * 2 > tokens : rows == tokens && tokens > 2 && numbers == 0 && width > 2);
  if (!cells && !side_by_side) {
    pg_span_append(pg_span_trim(line), self->out);
    return;
  }
  for (gsize i = 0; i < tokens; i++) {
    if (cells) {
      append_cell(take_token(&line), self->out);
      continue;
    }
    if (i > 0)
      g_string_append_printf(self->out, "\n%c", PG_TIDY_SAME_LINE);
    pg_span_append(take_token(&line), self->out);
  }
}

/* A line of a spreadsheet. */
typedef struct {
  gsize fields;
  gsize leading, trailing; /* Empty fields. */
} Record;

static gboolean
measure_record(PgSpan line, char separator, Record *record)
{
  *record = (Record){pg_span_count(line, (char[]){separator, '\0'}) + 1};
  for (gsize i = 0; record->fields > 1 && i < record->fields; i++) {
    PgSpan field = pg_span_take(&line, separator);
    PgSpan cell = pg_span_trim(field);
    gboolean empty = cell.start == cell.end;

    /* A tab after a space is trailing white space. */
    if (!empty &&
        (!is_cell(cell) || (separator == '\t' && cell.end < field.end && i + 1 < record->fields)))
      return FALSE;
    record->leading += empty && record->leading == i;
    record->trailing = empty ? record->trailing + 1 : 0;
  }
  return record->fields > 1;
}

typedef struct {
  char separator;
  const char *end;
  Record margins;       /* The fewest that any line has. */
  gboolean has_cells;   /* Lines of tabs alone are blank. */
  gboolean has_colors;  /* Then a lone digit is a colour and not a header. */
  gboolean spells_safe; /* Then empty fields around every line are not cells. */
  gsize rows;           /* With those of white space alone. */
  gboolean is_field;    /* One whole Puyo field, so that no empty row parts it. */
  gboolean is_parted;   /* Whole fields with an empty row between them. */
} Sheet;

#define PARTED_HEIGHT (PG_PUYO_CLASSIC_HEIGHT + 1)

static Sheet
measure_sheet(PgSpan rest, char separator)
{
  Sheet sheet = {separator, rest.start, {G_MAXSIZE, G_MAXSIZE, G_MAXSIZE}, separator != '\t'};
  Record record;
  gsize rows = 0;
  gboolean field_wide = TRUE, parted = TRUE;

  while (rest.start < rest.end) {
    PgSpan line = take_line(&rest, NULL);
    gboolean blank = pg_span_length(pg_span_trim(line)) == 0;

    rows += line.start < line.end;
    if (!measure_record(line, separator, &record)) {
      if (blank)
        continue;
      break;
    }
    sheet.end = rest.start;
    sheet.rows = rows;
    field_wide &= blank || record.fields == PG_PUYO_WIDTH;
    parted &= rows % PARTED_HEIGHT != 0 || record.leading == record.fields;
    sheet.has_cells |= !blank;
    sheet.has_colors |= pg_span_count(line, PG_PUYO_LETTERS) > 0;
    sheet.spells_safe |= pg_span_count(line, ".Ee") > 0 || pg_span_count(line, "012345") > 2;
    sheet.margins.leading = MIN(sheet.margins.leading, record.leading);
    sheet.margins.trailing = MIN(sheet.margins.trailing, record.trailing);
  }
  field_wide &= sheet.has_colors;
  sheet.is_field = field_wide && sheet.rows == PG_PUYO_CLASSIC_HEIGHT;
  sheet.is_parted = field_wide && parted && (sheet.rows + 1) % PARTED_HEIGHT == 0;
  if (!sheet.spells_safe)
    sheet.margins = (Record){0};
  return sheet;
}

static void
append_record(Splitter *self, const Sheet *sheet, PgSpan line)
{
  Record record;

  if (!sheet->has_cells || !measure_record(line, sheet->separator, &record) ||
      (sheet->spells_safe && record.leading == record.fields))
    return;

  /* A header is padded to the width of the sheet. “1,1” is what lies above a mine. */
  gsize filled = record.fields - MIN(record.fields, record.leading + record.trailing);
  gboolean header =
      pg_span_is_all(line, " \t,;" PG_DIGITS) &&
      ((filled == 1 && !sheet->has_colors && (record.leading == 0 || record.trailing == 0)) ||
       (filled == 2 && record.leading == 0 && pg_span_count(line, "3456789") > 0 &&
        (!sheet->has_colors || record.trailing == 0)));
  if (header && append_numbers(line, self->out))
    return;
  for (gsize i = 0; i + sheet->margins.trailing < record.fields; i++) {
    PgSpan cell = pg_span_trim(pg_span_take(&line, sheet->separator));
    if (i >= sheet->margins.leading)
      append_cell(cell, self->out);
  }
}

static gboolean
split_sheet(Splitter *self)
{
  PgSpan rest = self->rest;
  PgSpan first = take_line(&rest, NULL);
  Record record;

  for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
    if (!measure_record(first, *separator, &record))
      continue;

    Sheet sheet = measure_sheet(self->rest, *separator);
    for (gsize row = 0; self->rest.start < sheet.end;) {
      PgSpan line = take_line(&self->rest, self->out);
      gboolean is_row = line.start < line.end;

      row += is_row;
      if (sheet.is_field && is_row && pg_span_is_all(line, " \t,;"))
        g_string_append(self->out, "......");
      else if (!sheet.is_parted || row % PARTED_HEIGHT != 0)
        append_record(self, &sheet, line);
      g_string_append_c(self->out, '\n');
    }
    return TRUE;
  }
  return FALSE;
}

/* Lines of Puyo cells and spaces. */
typedef struct {
  const char *end;
  gsize indent, reach;     /* The first column that is not white, and the one after the last. */
  gsize shortest, longest; /* Of the lines with a cell, white space included. */
  gboolean has_pieces, has_dots, spaced;
  gsize rows;      /* Lines that are wide enough to be one. */
  gboolean parted; /* Whether each row after a whole field is empty. */
} Patch;

static Patch
measure_patch(PgSpan rest)
{
  Patch patch = {rest.start, .indent = G_MAXSIZE, .shortest = G_MAXSIZE, .spaced = TRUE,
                 .parted = TRUE};

  while (rest.start < rest.end) {
    PgSpan line = take_line(&rest, NULL);
    PgSpan text = pg_span_trim(line);

    if (!pg_span_is_all(text, " " PG_PUYO_CELLS) ||
        (is_number(text) && pg_span_length(line) != PG_PUYO_WIDTH))
      break;
    patch.end = rest.start;
    patch.rows += pg_span_length(line) >= PG_PUYO_WIDTH;
    if (pg_span_length(text) == 0)
      continue;
    patch.parted &= patch.rows % PARTED_HEIGHT != 0;
    patch.indent = MIN(patch.indent, (gsize)(text.start - line.start));
    patch.reach = MAX(patch.reach, (gsize)(text.end - line.start));
    patch.shortest = MIN(patch.shortest, pg_span_length(line));
    patch.longest = MAX(patch.longest, pg_span_length(line));
    patch.has_pieces |= pg_span_count(text, PG_PUYO_LETTERS "#@") > 0;
    patch.has_dots |= pg_span_count(text, ".") > 0;
    patch.spaced &= pg_span_is_spaced(text);
  }
  return patch;
}

/* Whether the lines are six cells wide, and from which column. */
static gboolean
find_field(const Patch *patch, gsize *left)
{
  if (!patch->has_pieces || (patch->spaced && patch->has_dots))
    return FALSE;
  *left = patch->reach <= PG_PUYO_WIDTH ? 0 : patch->indent;

  gsize right = *left + PG_PUYO_WIDTH;
  if (patch->reach > right || patch->shortest < right)
    return FALSE;
  return patch->reach == right || (patch->longest == right && (*left == 0 || !patch->spaced));
}

static gboolean
split_field(Splitter *self)
{
  if (self->rest.start < self->judged)
    return FALSE;

  Patch patch = measure_patch(self->rest);
  gsize left;

  self->judged = patch.end;
  if (!find_field(&patch, &left))
    return FALSE;

  gboolean parted = patch.parted && (patch.rows + 1) % PARTED_HEIGHT == 0;
  for (gsize row = 0; self->rest.start < patch.end;) {
    PgSpan line = take_line(&self->rest, self->out);
    gboolean is_row = pg_span_length(line) >= left + PG_PUYO_WIDTH &&
                      (!patch.has_dots || pg_span_length(pg_span_trim(line)) > 0);

    row += pg_span_length(line) >= PG_PUYO_WIDTH;
    is_row &= !parted || row % PARTED_HEIGHT != 0;
    for (gsize x = left; is_row && x < left + PG_PUYO_WIDTH; x++)
      g_string_append_c(self->out, g_ascii_isspace(line.start[x]) ? '.' : line.start[x]);
    g_string_append_c(self->out, '\n');
  }
  return TRUE;
}

void
pg_tidy_separators(const char *start, const char *end, GString *out)
{
  Splitter self = {{start, end}, out, start};

  while (self.rest.start < end) {
    if (split_sheet(&self) || split_field(&self))
      continue;
    split_tokens(&self, take_line(&self.rest, out));
    g_string_append_c(out, '\n');
  }
}
