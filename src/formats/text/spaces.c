/* Turns the spaces that are empty cells into dots. That needs a known width: quotes or walls give
 * one, and so does a Puyo field. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

enum {
  PARTED_HEIGHT = PG_PUYO_CLASSIC_HEIGHT + 1,
  WIDEST_STEP = 3,
  FRAMED = PG_LINE_QUOTED | PG_LINE_WALLED,
};

/* Where the cells of a line are. */
typedef struct {
  gsize left, step, count;
} Columns;

static void
pick_columns(PgLines *lines, PgLine *line, Columns columns, GString *row)
{
  PgSpan rest = {line->text + columns.left, line->text + line->length};

  g_string_truncate(row, 0);
  for (gsize x = 0; x < columns.count * columns.step && !pg_span_is_empty(rest); x++) {
    const char *cell = rest.start;

    pg_span_take_character(&rest);
    if (x % columns.step != 0)
      continue;
    if (g_ascii_isspace(*cell))
      g_string_append_c(row, '.');
    else
      pg_span_append((PgSpan){cell, rest.start}, row);
  }
  pg_lines_rewrite(lines, line, row);
  line->flags |= PG_LINE_CELLS;
}

/* Rows in quotes or between walls. */
typedef struct {
  PgLine *first, *end;
  gsize length; /* The length of every row, or 0 if they differ. */
  gboolean has_mines, has_puyos, has_counts, spells_empty;
  gboolean full;       /* Whether each row is spaced out and has no place for an empty cell. */
  gboolean alternates; /* Whether every other column is empty. */
  gboolean padded;     /* Whether the first and the last column are empty. */
} Frame;

static gboolean
is_framed_row(const PgLine *line)
{
  PgSpan text = pg_line_span(line);
  gboolean is_header = pg_span_is_all(text, " " PG_DIGITS) && line[-1].length != line->length &&
                       line[1].length != line->length;

  return (line->flags & FRAMED) && !(line->flags & (PG_LINE_CELLS | PG_LINE_MARKUP)) &&
         !is_header && !pg_span_has_any(text, ",;\t|") && !pg_has_word(text);
}

static Frame
measure_frame(PgLine *first)
{
  Frame frame = {first, first, first->length, .full = TRUE, .padded = TRUE};
  gboolean filled[2] = {FALSE, FALSE}, has_long_cells = FALSE;
  guint spacing = PG_GAP_BREAK - 1;

  for (PgLine *line = first; is_framed_row(line) && (line == first || line->gap <= spacing);
       frame.end = ++line) {
    PgSpan text = pg_line_span(line), cells = pg_span_trim(text);

    spacing = line == first ? spacing : line->gap;
    frame.length = line->length == frame.length ? frame.length : 0;
    frame.has_mines |= pg_span_has_any(text, PG_MINE_SPELLINGS "-");
    frame.has_puyos |= pg_span_has_any(text, PG_PUYO_LETTERS PG_PUYO_SIGNS);
    frame.has_counts |= pg_span_has_any(text, PG_DIGITS);
    frame.spells_empty |= pg_span_has_any(text, PG_EMPTY_SPELLINGS);
    frame.padded &= *text.start == ' ' && text.end[-1] == ' ';
    frame.full &= pg_is_spaced_out(cells) && pg_span_find(cells, "  ") == NULL &&
                  pg_span_length(cells) + 2 >= line->length &&
                  cells.start - text.start == pg_line_trimmed(first).start - first->text;
    has_long_cells |= pg_span_find(text, "-1") != NULL;
    for (gsize x = 0; x < line->length; x++)
      filled[x % 2] |= line->text[x] != ' ';
  }
  frame.full |= has_long_cells;
  frame.alternates = !filled[0] || !filled[1];
  return frame;
}

static gboolean
holds_every_piece(const Frame *frame, Columns columns)
{
  for (const PgLine *line = frame->first; line < frame->end; line++) {
    for (gsize x = 0; x < line->length; x++) {
      if (line->text[x] != ' ' && (x < columns.left || (x - columns.left) % columns.step != 0 ||
                                   (x - columns.left) / columns.step >= columns.count))
        return FALSE;
    }
  }
  return TRUE;
}

/* A field's cells may be spaced out, and a space away from each wall. */
static gboolean
find_field_columns(const Frame *frame, Columns *columns)
{
  for (gsize step = 1; step <= WIDEST_STEP; step++) {
    gsize span = (PG_PUYO_WIDTH - 1) * step + 1;

    for (gsize left = 0; left <= 1; left++) {
      gsize right = frame->length - span - left;

      *columns = (Columns){left, step, PG_PUYO_WIDTH};
      if (frame->length >= span + left && right <= 1 && (step > 1 || left == right) &&
          holds_every_piece(frame, *columns))
        return TRUE;
    }
  }
  return FALSE;
}

/* Spaces only stand between cells if the rows write their empty cells or have no room for one. A
 * single string with spaces may hold several rows. */
static gboolean
are_spaces_cells(const Frame *frame, gboolean walled)
{
  gsize rows = frame->end - frame->first;

  if (frame->spells_empty)
    return FALSE;
  if ((frame->has_counts || frame->has_puyos) && (frame->full || (!walled && rows == 1)))
    return FALSE;
  return frame->has_mines || frame->has_puyos ||
         (!walled && (rows > 2 || pg_line_states_width(frame->first - 1, frame->length)));
}

static void
read_frame(PgLines *lines, const Frame *frame, GString *row)
{
  gboolean walled = (frame->first->flags & PG_LINE_WALLED) != 0;
  Columns field;

  if (!frame->spells_empty && !frame->has_mines && (frame->has_puyos || walled) &&
      find_field_columns(frame, &field)) {
    for (PgLine *line = frame->first; line < frame->end; line++)
      pick_columns(lines, line, field, row);
    return;
  }
  if (!are_spaces_cells(frame, walled)) {
    /* An empty row among rows with dots is broken, and must not part them. */
    for (PgLine *line = frame->first; frame->spells_empty && line < frame->end; line++)
      line->flags |= pg_span_is_blank(pg_line_span(line)) ? PG_LINE_CELLS : 0;
    return;
  }

  gboolean unclear = (walled || frame->has_puyos) && frame->length > 1 &&
                     (frame->alternates || (walled && frame->padded));
  for (PgLine *line = frame->first; line < frame->end; line++) {
    pick_columns(lines, line, (Columns){0, 1, line->length}, row);
    if (unclear)
      pg_lines_set_fault(lines, line,
                         _("The spaces in this row could be cells or stand between them; write "
                           "“.” for each empty cell"));
  }
}

/* Lines of Puyo cells and spaces, with nothing around them. */
typedef struct {
  PgLine *first, *end;
  gsize indent, reach;     /* The first column that is not white, and the one after the last. */
  gsize shortest, longest; /* The lengths of the lines with a cell, white space included. */
  gboolean has_pieces, has_dots, spaced;
  gsize rows;      /* Lines that are wide enough to be one. */
  gboolean parted; /* Whether each row after a whole field is empty. */
} Patch;

/* A line with an unknown cell belongs to the patch, so that it is refused with the other rows. */
static gboolean
is_patch_row(const PgLine *line)
{
  PgSpan text = pg_line_trimmed(line);

  if (line->flags & (PG_LINE_CELLS | PG_LINE_MARKUP))
    return FALSE;
  if (pg_span_is_all(text, " " PG_DIGITS) && !pg_span_is_empty(text))
    return line->length == PG_PUYO_WIDTH && pg_span_is_all(text, " " PG_PUYO_CELLS);
  if (pg_span_is_all(text, " " PG_PUYO_CELLS))
    return TRUE;

  gsize length = pg_count_characters(pg_line_span(line));
  return (length == line[-1].length || length == line[1].length) &&
         pg_count_characters(text) <= PG_PUYO_WIDTH && !pg_has_word(text) &&
         !pg_span_has_any(text, "*>012345");
}

static Patch
measure_patch(PgLine *first)
{
  Patch patch = {first,          first,         .indent = G_MAXSIZE, .shortest = G_MAXSIZE,
                 .spaced = TRUE, .parted = TRUE};

  for (PgLine *line = first; is_patch_row(line) && (line == first || line->gap != PG_GAP_BREAK);
       patch.end = ++line) {
    PgSpan text = pg_line_trimmed(line);

    patch.rows += line->length >= PG_PUYO_WIDTH;
    if (pg_span_is_empty(text))
      continue;
    patch.parted &= patch.rows % PARTED_HEIGHT != 0;
    patch.indent = MIN(patch.indent, (gsize)(text.start - line->text));
    patch.reach = MAX(patch.reach, pg_count_characters((PgSpan){line->text, text.end}));
    patch.shortest = MIN(patch.shortest, line->length);
    patch.longest = MAX(patch.longest, pg_count_characters(pg_line_span(line)));
    patch.has_pieces = patch.has_pieces || pg_span_has_any(text, PG_PUYO_LETTERS "#@%!$");
    patch.has_dots = patch.has_dots || pg_span_has_any(text, ".");
    patch.spaced = patch.spaced && pg_is_spaced_out(text);
  }
  patch.parted &= (patch.rows + 1) % PARTED_HEIGHT == 0;
  return patch;
}

/* Whether the lines are six cells wide, and from which column. */
static gboolean
find_field_in_patch(const Patch *patch, gsize *left)
{
  if (!patch->has_pieces || (patch->spaced && patch->has_dots))
    return FALSE;
  *left = patch->reach <= PG_PUYO_WIDTH ? 0 : patch->indent;

  gsize right = *left + PG_PUYO_WIDTH;
  if (patch->reach > right || patch->shortest < right)
    return FALSE;
  return patch->reach == right || (patch->longest == right && (*left == 0 || !patch->spaced));
}

/* Rows of nothing but B are no blue puyos beside one such as “B 1 M”. */
static gboolean
is_leetcode_row(const PgLine *line, const PgLine *row)
{
  return line->length == row->length && pg_span_is_all(pg_line_span(line), " BEM" PG_DIGITS) &&
         pg_span_is_all(pg_line_span(row), " B") && pg_span_has_any(pg_line_span(line), "BEM123");
}

static void
read_patch(PgLines *lines, const Patch *patch, GString *row)
{
  gsize left, index = 0;

  if (!find_field_in_patch(patch, &left) || is_leetcode_row(patch->first - 1, patch->first) ||
      is_leetcode_row(patch->end, patch->end - 1))
    return;
  for (PgLine *line = patch->first; line < patch->end; line++) {
    PgSpan text = pg_line_span(line);

    index += line->length >= PG_PUYO_WIDTH;
    if (line->length >= left + PG_PUYO_WIDTH && !(patch->has_dots && pg_span_is_blank(text)) &&
        !(patch->parted && index % PARTED_HEIGHT == 0) && pg_span_has_any(text, " "))
      pick_columns(lines, line, (Columns){left, 1, PG_PUYO_WIDTH}, row);
  }
}

void
pg_clean_spaces(PgLines *lines)
{
  g_autoptr(GString) row = g_string_new(NULL);

  for (PgLine *line = lines->begin; line < lines->end; line++) {
    if (is_framed_row(line)) {
      Frame frame = measure_frame(line);
      read_frame(lines, &frame, row);
      line = frame.end - 1;
    }
  }
  for (PgLine *line = lines->begin; line < lines->end; line++) {
    Patch patch = measure_patch(line);
    read_patch(lines, &patch, row);
    line = MAX(line, patch.end - 1);
  }
}
