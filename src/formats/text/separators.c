/* Takes out what still stands between cells, and gives each row a line of its own. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

#define SEPARATORS " \t,;|"

enum {
  SURELY_ROW = PG_LINE_LABELLED | PG_LINE_WALLED | PG_LINE_SPOILERS,
  ROOM_FOR_A_CELL = 2, /* In spaces, between cells that are spaced out. */
  SHORTEST_ROW = 3,    /* Shorter numbers on one line are answers. */
};

/* What a line is made of. */
typedef struct {
  gsize tokens;
  gsize cells, digits; /* Tokens of one character, and the digits among them. */
  gsize rows, words;   /* Longer tokens that are rows, and that are words. */
  gsize numbers;       /* Tokens of digits, of any length. */
  gsize width;         /* The width of every token, or 0 if they differ. */
  gsize indent;
  gsize narrowest, widest; /* The runs of spaces between tokens. */
  gsize widest_at;         /* The token after the widest run. */
  gboolean spells_empty, starts_with_word;
  gboolean is_date; /* As “2024. 3. 5. 14:22” is. */
} Shape;

typedef struct {
  PgLines *lines;
  GArray *output;
  GString *text;
  guint rows_expected; /* The rows that the latest header still expects. */
  gboolean in_sizes;   /* Whether the latest board had a header. */
  guint joined_lines;  /* How many lines of several rows have followed each other. */
} Splitter;

static Shape
measure_shape(const PgLine *line)
{
  PgSpan rest = pg_line_span(line);
  Shape shape = {.narrowest = G_MAXSIZE};

  if (line->flags & (PG_LINE_CELLS | PG_LINE_MARKUP))
    return shape;
  if (line->flags & PG_LINE_BARE)
    return (Shape){1,
                   .cells = line->length == 1,
                   .rows = line->length > 1,
                   .width = line->length,
                   .narrowest = G_MAXSIZE,
                   .spells_empty = pg_span_has_any(rest, ".")};

  shape.spells_empty = pg_span_has_any(rest, PG_EMPTY_SPELLINGS);
  shape.is_date = pg_span_is_all(rest, " .:" PG_DIGITS) && pg_span_has_any(rest, ".") &&
                  pg_span_find(rest, "..") == NULL;
  for (const char *previous_end = rest.start;; shape.tokens++) {
    PgSpan token = pg_span_take_token(&rest, SEPARATORS);
    gsize space = token.start - previous_end;

    if (pg_span_is_empty(token))
      return shape;
    previous_end = token.end;
    if (shape.tokens == 0) {
      shape.indent = space;
      shape.width = pg_count_characters(token);
    } else if (space > shape.widest) {
      shape.widest = space;
      shape.widest_at = shape.tokens;
    }
    shape.narrowest = shape.tokens > 0 ? MIN(shape.narrowest, space) : G_MAXSIZE;
    shape.width = pg_count_characters(token) == shape.width ? shape.width : 0;
    shape.numbers += pg_span_read_number(token, NULL);
    if (pg_is_one_cell(token)) {
      shape.cells++;
      shape.digits += g_ascii_isdigit(*token.start);
    } else {
      shape.rows += pg_is_all_cells(token) || pg_span_is_all(token, PG_MINES_CELLS "Bb");
      shape.words += pg_is_word(token);
      shape.starts_with_word |= shape.tokens == 0 && shape.words > 0;
    }
  }
}

static gboolean
is_two_cells(const PgLine *line, const Shape *shape)
{
  return line->flags & PG_LINE_CELLS ? line->length == 2 : shape->tokens == 2 && shape->cells == 2;
}

/* Two digits are a header, or a row of a board that is two cells wide. */
static gboolean
is_header(Splitter *self, const PgLine *line, const Shape shapes[3])
{
  const Shape *shape = &shapes[1];
  PgSpan rest = pg_line_span(line);
  guint height = 0, width = 0;

  if ((line->flags & SURELY_ROW) || shape->numbers != shape->tokens || shape->tokens > 2 ||
      shape->tokens == 0 ||
      (shape->tokens == 2 && shape->width > 1 && *pg_line_trimmed(line).start == '0'))
    return FALSE;
  pg_span_read_number(pg_span_take_token(&rest, SEPARATORS), &height);
  pg_span_read_number(pg_span_take_token(&rest, SEPARATORS), &width);

  if (is_two_cells(line, shape)) {
    gboolean under_row =
        line->gap <= line[1].gap && line->gap != PG_GAP_BREAK && is_two_cells(line - 1, &shapes[0]);
    gboolean over_row = line[1].gap <= line->gap && line[1].gap != PG_GAP_BREAK &&
                        is_two_cells(line + 1, &shapes[2]);
    gboolean fits = height > 0 && (width == shapes[2].tokens || width == line[1].length);

    if (self->rows_expected > 0 ? under_row || over_row || self->rows_expected == 1
                                : !self->in_sizes && (under_row || (over_row && !fits)))
      return FALSE;
  }
  self->rows_expected = shape->tokens == 2 ? width == 2 ? height : 0 : height == 2 ? 2 : 0;
  self->in_sizes = self->rows_expected > 0;
  return TRUE;
}

static void
join_tokens(Splitter *self, PgLine *line, const char *between)
{
  PgSpan rest = pg_line_span(line);

  g_string_truncate(self->text, 0);
  for (PgSpan token; token = pg_span_take_token(&rest, SEPARATORS), !pg_span_is_empty(token);) {
    if (between == NULL && !pg_is_one_cell(token)) {
      pg_append_foreign_cell(self->text, token, self->lines, line);
    } else {
      if (between != NULL && self->text->len > 0)
        g_string_append(self->text, between);
      pg_append_cell(self->text, token);
    }
  }
  pg_lines_rewrite(self->lines, line, self->text);
}

/* Whether the columns of a row say more than the order of its cells: an empty cell may have been
 * left out, or two boards may stand side by side. */
static gboolean
is_uneven(const PgLine *line, const Shape *shape, const Shape *above)
{
  gboolean same_board = line->gap != PG_GAP_BREAK && above->tokens == shape->tokens;
  gsize narrowest = MIN(shape->narrowest, same_board ? above->narrowest : G_MAXSIZE);
  gboolean has_wide_space = shape->tokens > 1 && shape->widest >= narrowest + ROOM_FOR_A_CELL;

  if (shape->spells_empty || (same_board && above->spells_empty))
    return has_wide_space && same_board && above->widest >= narrowest + ROOM_FOR_A_CELL &&
           above->widest_at == shape->widest_at;
  if (has_wide_space || !same_board || line->gap > 0)
    return has_wide_space;
  if (shape->tokens == 1)
    return shape->indent != above->indent && shape->width == above->width &&
           shape->width < PG_PUYO_WIDTH && shape->numbers + above->numbers == 0 &&
           above->rows + above->cells > 0;
  return above->widest >= narrowest + ROOM_FOR_A_CELL ||
         (MAX(shape->indent, above->indent) >=
              MIN(shape->indent, above->indent) + ROOM_FOR_A_CELL &&
          shape->tokens < PG_PUYO_WIDTH);
}

/* Cells of several characters are a fault if most are single, or the rows beside have as many. */
static gboolean
is_row_of_cells(const PgLine *line, const Shape shapes[3])
{
  const Shape *shape = &shapes[1];

  if (shape->tokens == 3 && g_ascii_isalpha(*pg_line_trimmed(line).start) && shape->numbers == 1 &&
      pg_span_find(pg_line_span(line), " = ") != NULL)
    return FALSE;
  if (shape->tokens < 2 || shape->cells == shape->tokens)
    return shape->tokens > 1 || (shape->cells == 1 && shape->width == strlen("-1"));
  if (pg_span_starts(pg_line_trimmed(line), "#") && shape->tokens == 2)
    return FALSE;

  gboolean like_above = line->gap <= line[1].gap && shapes[0].cells == shape->tokens &&
                        shapes[0].tokens == shape->tokens;
  gboolean like_below = line[1].gap <= line->gap && shapes[2].cells == shape->tokens &&
                        shapes[2].tokens == shape->tokens;
  return (like_above || like_below) &&
         (shape->words == 0 ? shape->tokens > 2 || shape->cells > shape->numbers
                            : shape->cells > shape->words && !shape->starts_with_word);
}

static gboolean
is_joined_rows(const Shape *shape)
{
  gsize long_numbers = shape->numbers - shape->digits;

  if (shape->tokens < 2 || shape->rows == 0 ||
      (shape->numbers == shape->tokens && shape->width < SHORTEST_ROW))
    return FALSE;
  if (shape->width > 1)
    return shape->rows * 2 > shape->tokens ||
           (shape->words == 0 && shape->rows * 2 == shape->tokens);
  /* The others are broken rows, or the headers of a whole input on one line. */
  return shape->rows > MAX(long_numbers, 1) && shape->words == 0 && !shape->is_date &&
         (shape->rows + shape->digits) * 2 > shape->tokens;
}

static gboolean
is_one_row(const Shape *shape, gsize width)
{
  return shape->tokens == 1 && shape->rows > shape->numbers && shape->width == width;
}

/* Several such lines are either a board each, or boards side by side. */
static void
split_rows(Splitter *self, PgLine line, const Shape *shape, const Shape *above,
           gboolean touches_row)
{
  PgSpan rest = pg_line_span(&line);
  gboolean is_field = shape->width == PG_PUYO_WIDTH && shape->tokens >= PG_PUYO_CLASSIC_HEIGHT;
  gboolean follows = is_joined_rows(above) && line.gap != PG_GAP_BREAK;

  self->joined_lines = follows && above->tokens == shape->tokens && above->width == shape->width
                           ? self->joined_lines + 1
                           : 1;
  if (!is_field &&
      (touches_row || (follows && (line.gap == 0 || self->joined_lines > shape->tokens))))
    pg_lines_set_fault(self->lines, &line,
                       _("This line holds several rows, which could be those of boards side by "
                         "side; put each board under the other"));

  for (gsize i = 0; i < shape->tokens; i++, line.gap = 0) {
    pg_line_set_span(&line, pg_span_take_token(&rest, SEPARATORS));
    g_array_append_val(self->output, line);
  }
}

static void
split_line(Splitter *self, const PgLine *original, const Shape shapes[3])
{
  const Shape *shape = &shapes[1];
  PgLine line = *original;

  if (is_header(self, original, shapes)) {
    join_tokens(self, &line, " ");
    g_array_append_val(self->output, line);
    return;
  }
  self->in_sizes &= self->rows_expected > 0;
  self->rows_expected -= self->rows_expected > 0 && !(line.flags & PG_LINE_RULER);

  if (is_row_of_cells(original, shapes)) {
    join_tokens(self, &line, NULL);
    line.flags |= PG_LINE_CELLS;
  } else if (is_joined_rows(shape)) {
    split_rows(self, line, shape, &shapes[0],
               (line.gap == 0 && is_one_row(&shapes[0], shape->width)) ||
                   (original[1].gap == 0 && is_one_row(&shapes[2], shape->width)));
    self->rows_expected = 0;
    return;
  } else if (shape->tokens == 1) {
    PgSpan rest = pg_line_span(&line);
    line.flags |= line.flags & SURELY_ROW ? PG_LINE_CELLS : 0;
    pg_line_set_span(&line, pg_span_take_token(&rest, SEPARATORS));
  } else if (!(line.flags & (PG_LINE_CELLS | PG_LINE_MARKUP))) {
    pg_line_set_span(&line, pg_line_trimmed(&line));
  }

  if (shape->cells + shape->rows == shape->tokens && is_uneven(original, shape, &shapes[0]))
    pg_lines_set_fault(self->lines, &line,
                       _("The spaces in this row are uneven, so its columns are unclear; write “.” "
                         "for each empty cell, and one board under the other"));
  g_array_append_val(self->output, line);
}

void
pg_clean_separators(PgLines *lines)
{
  g_autoptr(GString) text = g_string_new(NULL);
  Splitter self = {lines, pg_lines_new_array(lines), text};
  /* The shapes of the line above, the line itself and the line below. */
  Shape shapes[3] = {{0}, {0}, measure_shape(lines->begin)};

  for (const PgLine *line = lines->begin; line < lines->end; line++) {
    shapes[0] = shapes[1];
    shapes[1] = shapes[2];
    shapes[2] = measure_shape(line + 1);
    split_line(&self, line, shapes);
  }
  pg_lines_take_array(lines, self.output);
}
