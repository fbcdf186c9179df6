/* Takes off row numbers and marks the lines that name the columns.
 *
 * Labels count up or down by one, which the counts of a Minesweeper board never do along a whole
 * side: a cell in the corner sees no mine that its neighbour on that side does not. Only a small
 * grid of digits can count by chance, so it needs more proof. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

#define SEPARATORS " \t,;|:"
#define FIELD_SEPARATORS "\t,;|"

enum {
  FEWEST_COLUMNS = 3,
  FEWEST_AMONG_DIGITS = 5,
  LONGEST_LABEL = 4,
};

/* A number, or letters as a spreadsheet counts them, with 1 for A. */
static gboolean
read_ordinal(PgSpan token, guint *ordinal)
{
  if (pg_span_is_empty(token) || pg_span_length(token) > LONGEST_LABEL)
    return FALSE;
  if (pg_span_read_number(token, ordinal))
    return TRUE;

  *ordinal = 0;
  for (const char *c = token.start; c < token.end; c++) {
    if (!g_ascii_isalpha(*c))
      return FALSE;
    *ordinal = *ordinal * 26 + (g_ascii_tolower(*c) - 'a' + 1);
  }
  return TRUE;
}

static gsize
count_tokens(PgSpan text)
{
  gsize count = 0;

  while (!pg_span_is_empty(pg_span_take_token(&text, SEPARATORS)))
    count++;
  return count;
}

/* How many columns `text` counts from 0, 1 or A; or 0. Numbers may give only their last digit. */
static guint
count_columns(PgSpan text)
{
  PgSpan rest = text;
  PgSpan first = pg_span_take_token(&rest, SEPARATORS);

  /* The number 12 is far more often a header. */
  if (pg_span_is_empty(first) || !pg_is_among(*first.start, "01Aa") || pg_span_is(first, "12"))
    return 0;

  gboolean unbroken = pg_span_is_all(rest, SEPARATORS);
  guint start = *first.start != '0', count = 0, ordinal;
  for (rest = unbroken ? first : text;; count++) {
    PgSpan token = unbroken ? (PgSpan){rest.start, MIN(rest.start + 1, rest.end)}
                            : pg_span_take_token(&rest, SEPARATORS);

    rest.start = token.end;
    if (pg_span_is_empty(token))
      return count;
    if (!read_ordinal(token, &ordinal) ||
        g_ascii_isdigit(*token.start) != g_ascii_isdigit(*first.start) ||
        (ordinal != start + count && ordinal != (start + count) % 10))
      return 0;
  }
}

/* The same for a line that may have a word or a sign in its corner, above the row numbers. */
static guint
count_columns_beside_labels(const PgLine *line)
{
  PgSpan rest = pg_line_span(line);
  guint count = count_columns(rest);
  PgSpan corner = pg_span_take_token(&rest, SEPARATORS);

  if (count > 0 ||
      (pg_is_one_cell(corner) && !pg_span_is_all(corner, "#\\/+-") &&
       !pg_starts_with_foreign_letter(corner)) ||
      pg_span_read_number(corner, NULL))
    return count;
  return count_columns(rest);
}

static gboolean
is_ruled_line(const PgLine *line)
{
  return !pg_line_is_finished(line) && pg_span_is_all(pg_line_span(line), "-=+_" SEPARATORS) &&
         pg_span_has_any(pg_line_span(line), "-=_");
}

/* The nearest line up or down, past a floor or the line of a table. */
static PgLine *
find_neighbour(PgLine *line, PgLine *(*step)(PgLine *line))
{
  PgLine *next = step(line);

  return is_ruled_line(next) ? step(next) : next;
}

typedef struct {
  guint ordinal;
  gboolean is_letter;
  gboolean unlike_cell; /* Whether it is written in another way than the cells after it. */
  gsize field;          /* How many field separators come before it. */
  PgSpan row;
  const char *repeat; /* Where the row ends if the label comes again after it; or NULL. */
} Label;

static const char *
find_repeat(PgSpan row, PgSpan label)
{
  gsize length = pg_span_length(label);
  const char *start = pg_span_trim(row).end - length;

  if (pg_span_length(pg_span_trim(row)) <= length + 1 || memcmp(start, label.start, length) != 0 ||
      !pg_is_among(start[-1], " \t,;"))
    return NULL;
  return start - 1;
}

static gboolean
read_label(const PgLine *line, Label *label)
{
  PgSpan rest = pg_line_span(line);

  if (pg_line_is_finished(line) || count_columns(rest) >= FEWEST_COLUMNS)
    return FALSE;

  PgSpan token = pg_span_take_token(&rest, SEPARATORS);
  gboolean has_stop = pg_span_length(token) > 1 && pg_is_among(token.end[-1], ".)");
  token.end -= has_stop;
  if (pg_span_is_empty(rest) || !read_ordinal(token, &label->ordinal) ||
      (*token.start == '0' && pg_span_length(token) > 2))
    return FALSE;

  const char *separator = rest.start;
  while (separator + 1 < rest.end && *separator == ' ')
    separator++;
  if (!pg_is_among(*separator, FIELD_SEPARATORS ":"))
    separator = rest.start;
  label->row = (PgSpan){separator + (*separator != '|'), rest.end};
  label->row.start += *separator == ':' && pg_span_starts(label->row, " ");

  PgSpan next = pg_span_take_token(&rest, SEPARATORS);
  gboolean is_wall = *separator == '|' && pg_span_starts(rest, " ") &&
                     !pg_span_starts(rest, " |") && !pg_span_is_blank(rest);
  label->repeat = find_repeat(label->row, token);
  label->is_letter = g_ascii_isalpha(*token.start);
  label->field = pg_span_count((PgSpan){line->text, token.start}, FIELD_SEPARATORS);
  label->unlike_cell =
      !label->is_letter && (has_stop || *separator == ':' || is_wall || pg_span_length(token) > 1 ||
                            (!pg_span_is_empty(next) && !pg_is_one_cell(next)));

  /* One or two numbers alone are a header or an answer. */
  if (pg_span_is_empty(next))
    return pg_span_length(label->row) >= PG_PUYO_WIDTH ||
           pg_span_count(label->row, FIELD_SEPARATORS) > (*separator == '|');
  return pg_span_length(next) > 2 || !pg_span_read_number(next, NULL) ||
         !pg_span_is_all(rest, " ") || label->is_letter;
}

/* Lines whose labels count up or down. */
typedef struct {
  PgLine *first, *last;
  guint count, lowest;
  guint spacing;
  gboolean on_both_sides;
  gboolean unlike_cells, has_colon, has_cells, has_other_than_digits, has_high_digits;
} Run;

static Run
measure_run(PgLine *first, Label label)
{
  Run run = {first, first, .lowest = label.ordinal, .spacing = PG_GAP_BREAK - 1,
             .on_both_sides = TRUE};
  int direction = 0;

  for (;;) {
    run.count++;
    run.on_both_sides &= label.repeat != NULL;
    run.lowest = MIN(run.lowest, label.ordinal);
    run.unlike_cells |= label.unlike_cell;
    run.has_colon |= pg_span_has_any((PgSpan){run.last->text, label.row.start}, ":");
    run.has_high_digits |= pg_span_has_any(label.row, "23456789");
    run.has_cells |= pg_span_has_any(label.row, PG_ANY_CELLS);
    run.has_other_than_digits |= !pg_span_is_all(label.row, SEPARATORS PG_DIGITS);

    PgLine *line = find_neighbour(run.last, pg_line_below);
    Label next;
    if (!read_label(line, &next) || pg_line_distance(line) == PG_GAP_BREAK)
      return run;

    int step = (int)next.ordinal - (int)label.ordinal;
    if (ABS(step) != 1 || step == -direction || next.is_letter != label.is_letter ||
        next.field != label.field)
      return run;
    direction = step;
    run.spacing = MIN(run.spacing, pg_line_distance(line));
    run.last = line;
    label = next;
  }
}

/* Whether `other` is one more row like `line`, which would make their labels cells. */
static gboolean
is_like(const PgLine *other, const PgLine *line)
{
  PgSpan text = pg_line_trimmed(other), model = pg_line_trimmed(line);
  gsize fields = pg_span_count(pg_line_span(line), FIELD_SEPARATORS);

  if ((other->flags & PG_LINE_MARKUP) || pg_has_word(text) || count_tokens(text) == 0)
    return FALSE;
  /* A row that lacks a cell is still a row. */
  if (count_tokens(text) > 2 && count_tokens(text) + 1 == count_tokens(model) && other > line)
    return TRUE;
  if (fields > 0)
    return pg_span_count(pg_line_span(other), FIELD_SEPARATORS) == fields && count_tokens(text) > 1;
  return count_tokens(text) == count_tokens(model);
}

/* “0 1” may be a row, unless an empty corner comes before it. */
static gboolean
is_surely_ruler(const PgLine *line)
{
  PgSpan text = pg_line_span(line);
  gboolean may_be_row = pg_span_has_any(text, PG_DIGITS) && pg_span_count(text, "\t,;") < 2;

  return count_columns_beside_labels(line) >= (may_be_row ? FEWEST_COLUMNS : 2);
}

static gboolean
are_labels(const Run *run)
{
  PgLine *above = find_neighbour(run->first, pg_line_above);
  PgLine *below = find_neighbour(run->last, pg_line_below);
  gboolean ruler_above = is_surely_ruler(above);
  gboolean ruler_below = is_surely_ruler(below);

  /* Among digits, a ruler that names every column says that none of them is a label. */
  if (!run->has_other_than_digits && !run->unlike_cells && ruler_above &&
      count_columns_beside_labels(above) == count_tokens(pg_line_span(run->first)))
    return FALSE;
  if (run->count == 1)
    return run->lowest <= 1 && run->has_cells && !is_like(below, run->first) &&
           (ruler_above || (run->has_colon && !pg_has_word(pg_line_span(run->first))));
  if (run->unlike_cells)
    return TRUE;
  if (run->lowest > 1 ||
      (!ruler_above && pg_line_distance(run->first) <= run->spacing &&
       is_like(above, run->first)) ||
      (!ruler_below && pg_line_distance(below) <= run->spacing && is_like(below, run->last)))
    return FALSE;
  return ruler_above || ruler_below ||
         (run->has_cells &&
          (run->has_other_than_digits ||
           run->count >= (run->has_high_digits ? FEWEST_AMONG_DIGITS : FEWEST_COLUMNS)));
}

static void
remove_row_labels(PgLines *lines)
{
  Label label;

  for (PgLine *line = lines->begin; line < lines->end; line++) {
    if (!read_label(line, &label))
      continue;

    Run run = measure_run(line, label);
    if (!are_labels(&run)) {
      /* The last line may start a run that goes the other way. */
      line = MAX(line, run.last - 1);
      continue;
    }
    for (; line <= run.last; line++) {
      if (read_label(line, &label)) {
        label.row.end = run.on_both_sides && run.count > 1 ? label.repeat : label.row.end;
        pg_line_set_span(line, label.row);
        line->flags |= PG_LINE_LABELLED;
        /* Rows that go on counting are one board, even across a page break. */
        line->gap = line > run.first ? MIN(line->gap, run.spacing) : line->gap;
      }
    }
    line = run.last;
  }
}

/* Whether a Puyo field ends at `last` with too few rows, so that a line under it may be one. */
static gboolean
is_short_field(PgLine *last)
{
  PgLine *line = last;

  for (int rows = 1; rows < PG_PUYO_CLASSIC_HEIGHT; rows++, line = pg_line_above(line)) {
    if (pg_span_has_any(pg_line_span(line), "*|"))
      return FALSE;
    if (pg_line_distance(line) > pg_line_distance(last) || pg_line_distance(line) == PG_GAP_BREAK)
      return TRUE;
  }
  return FALSE;
}

/* How many columns of the rows beside it `line` names; or 0. */
static guint
count_columns_of(PgLine *line, PgLine *row)
{
  PgSpan text = pg_line_trimmed(line), cells = pg_line_trimmed(row);

  if (row->flags & PG_LINE_LABELLED) {
    guint count = count_columns_beside_labels(line);
    gboolean is_header = pg_span_is(text, "123");
    return count > 1 && !(is_header && pg_span_length(cells) > count + 2) ? count : 0;
  }

  guint count = count_columns(text);
  gboolean is_number = pg_span_read_number(text, NULL);
  gboolean is_lettered = !pg_span_has_any(text, PG_DIGITS);
  /* “12” and “1 2” are headers, and “ab” is a word. */
  gboolean may_be_two = is_lettered ? count_tokens(text) > 1 : pg_span_has_any(text, "0");
  if (count < (may_be_two ? 2 : FEWEST_COLUMNS) || (row->flags & PG_LINE_MARKUP) ||
      pg_has_word(cells) ||
      !(pg_span_has_any(cells, PG_ANY_CELLS FIELD_SEPARATORS) || pg_span_is_all(cells, " HFU?")) ||
      (is_number && pg_span_length(cells) != count && row->length != count &&
       !pg_span_has_any(cells, "|")))
    return 0;
  if (is_lettered)
    return pg_span_has_any(cells, "Aa") || (row < line && is_short_field(row)) ? 0 : count;
  gboolean among_digits =
      pg_span_has_any(cells, PG_DIGITS) && pg_span_is_all(cells, SEPARATORS PG_DIGITS);
  guint fewest = pg_span_has_any(cells, "23456789") ? FEWEST_AMONG_DIGITS : FEWEST_COLUMNS;
  return count >= fewest || !among_digits ? count : 0;
}

/* A ruler is at the edge of a board: the row beside it is nearer than anything like a row on its
 * other side. */
static guint
measure_ruler(PgLine *line)
{
  PgLine *above = find_neighbour(line, pg_line_above), *below = find_neighbour(line, pg_line_below);
  guint up = pg_line_distance(line), down = pg_line_distance(pg_line_below(line));
  guint count = down <= up ? count_columns_of(line, below) : 0;

  if (count > 0 && down == up && pg_span_has_any(pg_line_span(line), PG_DIGITS) &&
      !(below->flags & PG_LINE_LABELLED) && is_like(above, line) &&
      pg_span_length(pg_line_trimmed(above)) == pg_span_length(pg_line_trimmed(line)))
    return 0;
  if (count == 0 && up <= down &&
      (down > up || !is_like(below, line) || pg_has_word(pg_line_span(below))))
    count = count_columns_of(line, above);
  return count;
}

/* An impossible position may have a row such as “1234”. Returns the last row under `header` if
 * the rows are just what it promises, and otherwise `header`. */
static PgLine *
skip_promised_rows(PgLine *header)
{
  PgLine *last = header;
  PgDimensions size;
  guint rows = 0;

  if (!pg_line_read_dimensions(header, &size))
    return header;
  for (PgLine *next = pg_line_below(last);
       !(next->flags & PG_LINE_MARKUP) && pg_span_length(pg_line_trimmed(next)) == size.width &&
       pg_span_is_all(pg_line_trimmed(next), "HF" PG_DIGITS);
       next = pg_line_below(last), rows++)
    last = next;
  return rows == size.height ? last : header;
}

void
pg_clean_rulers(PgLines *lines)
{
  remove_row_labels(lines);
  for (PgLine *line = lines->begin; line < lines->end; line++) {
    PgLine *last = lines->seeks_positions ? skip_promised_rows(line) : line;

    if (last > line) {
      line = last;
      continue;
    }
    if (pg_line_is_finished(line) || (line->flags & PG_LINE_LABELLED) ||
        count_columns_beside_labels(line) == 0)
      continue;

    guint columns = measure_ruler(line);
    if (columns > 0) {
      line->flags |= PG_LINE_RULER | PG_LINE_MARKUP;
      line->length = columns;
    }
  }
}
