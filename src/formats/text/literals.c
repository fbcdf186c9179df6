/* Takes rows out of the strings and lists of a program, in no language in particular: a long string
 * holds rows, and a list of single characters is a row. */
#include "formats/text/cleaning.h"

#include <glib/gi18n.h>

#define OPENERS "[{("
#define CLOSERS "]})"
#define PUNCTUATION " \t,;:=+" OPENERS CLOSERS
/* A player's view has these in the nested lists of ms_toollib and Metasweeper. */
#define COVERED_NUMBER "10"
#define FLAG_NUMBER "11"

enum {
  TRACKED_BRACKETS = 16,
  COMMENT_SAMPLE_BYTES = 40,
};

/* A string without its quotes, or a bare word in a list. */
typedef struct {
  PgSpan text;
  const PgLine *line;
  gboolean quoted;
} Item;

typedef struct {
  PgLines *lines;
  GArray *output;
  GArray *items; /* The items of the open list, which may span lines. */
  GString *row;
  const PgLine *line;

  guint8 gap;                        /* The gap above the next line of the output. */
  guint depth;                       /* The brackets opened since the last word. */
  char opener;                       /* The latest of those brackets. */
  guint n_open;                      /* The number of open brackets. */
  guint opened_at[TRACKED_BRACKETS]; /* The length of the output as each of the innermost opened. */
  guint name, assigned_name;         /* Hashes of the letters in this line and before the last =. */
  guint assigned_at;                 /* The length of the output at the last =. */
  gboolean in_program;               /* Whether code has stood beside any string or list so far. */
  gboolean continues;                /* Whether a + has followed the last item. */

  /* These describe the current line. */
  gboolean has_items, has_words, has_flat_numbers;
  gboolean after_word; /* A quotation in a sentence is not a string. */
} Scanner;

static void
emit(Scanner *self, PgLine line)
{
  line.gap = self->gap;
  g_array_append_val(self->output, line);
  self->gap = 0;
}

static void
emit_row(Scanner *self, PgLine line, PgLineFlags flags)
{
  pg_lines_rewrite(self->lines, &line, self->row);
  line.flags = (line.flags & PG_LINE_SPOILERS) | flags | (self->in_program ? PG_LINE_CODE : 0);
  emit(self, line);
  g_string_truncate(self->row, 0);
}

static void
emit_cells(Scanner *self, guint first, guint count)
{
  PgLine line = *g_array_index(self->items, Item, first).line;

  for (guint i = first; i < first + count; i++) {
    const Item *item = &g_array_index(self->items, Item, i);

    line.empty_symbols |= item->line->empty_symbols;
    if (pg_span_is_blank(item->text))
      g_string_append_c(self->row, '.');
    else if (pg_is_one_cell(item->text))
      pg_append_cell(self->row, item->text);
    else if (self->lines->seeks_positions && pg_span_is(item->text, COVERED_NUMBER))
      g_string_append_c(self->row, '?');
    else if (self->lines->seeks_positions && pg_span_is(item->text, FLAG_NUMBER))
      g_string_append_c(self->row, 'F');
    else
      pg_append_foreign_cell(self->row, item->text, self->lines, &line);
  }
  emit_row(self, line, PG_LINE_CELLS);
}

/* A written line break at the start of a string ends the row of the string before it. */
static void
emit_string(Scanner *self, const Item *item)
{
  gboolean at_start = TRUE;

  for (const char *c = item->text.start; c < item->text.end; c++) {
    char escape = *c == '\\' && c + 1 < item->text.end ? *++c : '\0';

    if (escape == 'r')
      continue;
    if (escape != 'n')
      g_string_append_c(self->row, escape == 't' ? '\t' : *c);
    else if (!at_start || c + 1 == item->text.end)
      emit_row(self, *item->line, PG_LINE_QUOTED);
    at_start = FALSE;
  }
  if (self->row->len > 0 || at_start)
    emit_row(self, *item->line, PG_LINE_QUOTED);
}

/* Beside whole rows, a short string of digits is a header and an empty one a blank line. */
static gboolean
are_cells(const GArray *items)
{
  gboolean has_rows = FALSE, has_digit = FALSE, has_strings = FALSE;

  for (guint i = 0; i < items->len; i++) {
    const Item *item = &g_array_index(items, Item, i);
    gboolean is_number = pg_span_read_number(item->text, NULL);

    if (pg_is_one_cell(item->text) && !is_number && !has_rows && (item->quoted || !has_strings))
      return TRUE;
    has_digit |= is_number && pg_is_one_cell(item->text);
    if (item->quoted && !pg_is_one_cell(item->text) && !pg_span_is_empty(item->text)) {
      has_strings = TRUE;
      has_rows |= is_number ? pg_span_length(item->text) > 2
                            : pg_is_all_cells(item->text) || pg_span_has_any(item->text, ".* \\");
    }
  }
  return !has_rows && (has_digit || !has_strings);
}

/* A flat list whose lines have equally many cells has a row on each line. */
static guint
measure_rows(const Scanner *self)
{
  const Item *items = (const Item *)self->items->data;
  guint count = self->items->len, width = 1;

  while (width < count && items[width].line == items[0].line)
    width++;
  if (self->depth > 1 || width == 1 || count % width != 0)
    return count;
  for (guint i = 1; i < count; i++) {
    if ((items[i].line != items[i - 1].line) != (i % width == 0))
      return count;
  }
  return width;
}

static void
refuse_last_row(Scanner *self)
{
  pg_lines_set_fault(self->lines, &g_array_index(self->output, PgLine, self->output->len - 1),
                     _("This row is computed, and Popgrid runs no code; write its cells out"));
}

static void
end_items(Scanner *self, gboolean are_list)
{
  if (self->items->len == 0)
    return;
  if (are_list && self->depth > 0 && are_cells(self->items)) {
    guint width = measure_rows(self);
    for (guint i = 0; i < self->items->len; i += width)
      emit_cells(self, i, width);
  } else {
    for (guint i = 0; i < self->items->len; i++) {
      const Item *item = &g_array_index(self->items, Item, i);
      if (item->quoted || !(pg_is_one_cell(item->text) || pg_span_read_number(item->text, NULL)))
        emit_string(self, item);
      if (!item->quoted && g_ascii_isalpha(*item->text.start) && !pg_is_one_cell(item->text))
        refuse_last_row(self);
    }
  }
  g_array_set_size(self->items, 0);
}

static void
end_list(Scanner *self)
{
  end_items(self, TRUE);
}

static void
add_item(Scanner *self, PgSpan text, gboolean quoted)
{
  Item item = {text, self->line, quoted};

  g_array_append_val(self->items, item);
  self->has_items = TRUE;
  self->continues = FALSE;
}

static void
take_as_code(Scanner *self, PgSpan word)
{
  end_list(self);
  self->depth = 0;
  self->has_words = self->in_program = TRUE;
  for (const char *c = word.start; c < word.end; c++) {
    if (g_ascii_isalpha(*c))
      self->name = self->name * 31 + *c;
  }
}

/* The three scanning functions return the end of what they have scanned. */
static const char *
scan_string(Scanner *self, PgSpan rest)
{
  PgSpan string = {rest.start + 1, rest.start + 1};

  while (string.end < rest.end && *string.end != *rest.start)
    string.end += *string.end == '\\' && string.end + 1 < rest.end ? 2 : 1;
  if (string.end == rest.end) {
    /* The rest of a broken row must not go missing. */
    if (self->has_items)
      add_item(self, rest, TRUE);
    return rest.end;
  }

  PgSpan after = pg_span_trim((PgSpan){string.end + 1, rest.end});
  if (pg_span_starts(after, ":"))
    take_as_code(self, string);
  else if (!self->after_word)
    add_item(self, string, TRUE);
  return string.end + 1;
}

static gboolean
starts_comment(PgSpan rest)
{
  return pg_span_starts(rest, "//") || pg_span_starts(rest, "/*") || pg_span_starts(rest, "<-") ||
         (*rest.start == '#' && !pg_span_starts(rest, "#,") && !pg_span_starts(rest, "#]"));
}

/* Whether a string or a list ends just before `word`, as in “"." * 6”. */
static gboolean
follows_value(const Scanner *self, PgSpan word)
{
  PgSpan before = pg_span_trim((PgSpan){self->line->text, word.start});

  return !pg_span_is_empty(before) && pg_is_among(before.end[-1], "\"']");
}

/* A variable is an item only beside others in a list, and not as the argument of a call. */
static gboolean
is_item(const Scanner *self, PgSpan word, gboolean in_matrix, gboolean ends_item)
{
  gboolean follows_items = ends_item && self->depth > 0 && self->items->len > 0;

  if (g_ascii_islower(*word.start) && (self->in_program || !ends_item))
    return follows_items && self->opener != '(';
  return follows_items ||
         (in_matrix && (ends_item || pg_is_one_cell(word) || pg_span_read_number(word, NULL)));
}

/* A flat list of numbers in a program is seldom a board, so bare cells need a nested one. */
static const char *
scan_word(Scanner *self, PgSpan rest, gboolean line_is_list)
{
  PgSpan after = rest;
  PgSpan word = pg_span_take_token(&after, PUNCTUATION);
  gboolean in_matrix = self->depth > (line_is_list ? 0 : 1);

  /* A comment after a row does not end the list that the row is in. */
  if ((self->has_items || self->depth > 0) && starts_comment(rest) &&
      !(in_matrix && pg_is_one_cell(word) &&
        !pg_has_word(
            (PgSpan){rest.start, rest.start + MIN(pg_span_length(rest), COMMENT_SAMPLE_BYTES)}))) {
    const char *closer = pg_span_starts(rest, "/*") ? pg_span_find(rest, "*/") : NULL;

    self->has_words = self->in_program = TRUE;
    return closer != NULL ? closer + strlen("*/") : rest.end;
  }

  after = pg_span_trim(after);
  gboolean ends_item = pg_span_is_empty(after) ? in_matrix : pg_is_among(*after.start, "," CLOSERS);
  if (*word.start == '*' && self->has_items && follows_value(self, word)) {
    end_list(self);
    refuse_last_row(self);
  } else if (self->depth == 1 && !in_matrix && self->items->len == 0 && ends_item &&
             pg_span_is_all(word, "-" PG_DIGITS)) {
    self->has_words = self->has_flat_numbers = TRUE;
  } else if (is_item(self, word, in_matrix, ends_item)) {
    add_item(self, word, FALSE);
  } else if (!pg_span_is(word, "\\") && !pg_span_is(word, "-")) {
    take_as_code(self, word);
    self->after_word = !pg_span_is(word, "return");
  }
  return word.end;
}

/* A list of several rows is a whole board. One of a single row may be a part of one. */
static void
close_bracket(Scanner *self, char bracket)
{
  gboolean had_items = self->items->len > 0;

  /* Round brackets around one string are those of a call. */
  end_items(self, bracket != ')' || self->items->len > 1);
  self->depth -= self->depth > 0;
  if (self->n_open == 0)
    return;

  guint rows = self->output->len - self->opened_at[--self->n_open % TRACKED_BRACKETS];
  if (rows > 1 || (rows == 1 && !had_items && bracket != ')'))
    self->gap = PG_GAP_BREAK;
}

/* Each variable holds a board of its own, except that “row1”, “row2” and so on hold a row each. */
static void
assign(Scanner *self)
{
  end_list(self);
  if (self->name != self->assigned_name || self->output->len != self->assigned_at + 1)
    self->gap = PG_GAP_BREAK;
  self->assigned_name = self->name;
  self->assigned_at = self->output->len;
}

static const char *
scan_punctuation(Scanner *self, const char *sign)
{
  if (pg_is_among(*sign, OPENERS)) {
    end_list(self);
    self->depth++;
    self->opener = *sign;
    self->opened_at[self->n_open++ % TRACKED_BRACKETS] = self->output->len;
  } else if (pg_is_among(*sign, CLOSERS)) {
    close_bracket(self, *sign);
  } else if (*sign == ':' || (*sign == '=' && (sign == self->line->text || sign[-1] != '+'))) {
    assign(self);
  }
  self->continues |= *sign == '+';
  self->after_word &= g_ascii_isspace(*sign);
  return sign + 1;
}

/* Some spreadsheets quote every field, or every field that is not a number. */
static gboolean
is_quoted_record(PgSpan text)
{
  gsize fields = 0, cells = 0;

  if (!pg_span_has_any(text, "\"") || pg_span_has_any(text, "[]{}"))
    return FALSE;
  for (PgSpan rest = text; !pg_span_is_empty(rest); fields++) {
    PgSpan between = pg_span_take(&rest, '"');
    PgSpan field = pg_span_take(&rest, '"');

    if (!pg_span_is_all(between, ",;\t -" PG_DIGITS) || pg_span_has_any(field, ",;\\"))
      return FALSE;
    cells += pg_span_is_empty(field) || pg_is_one_cell(field);
  }
  return cells * 2 >= fields &&
         (pg_span_count(text, ",;\t") > 1 ||
          (pg_span_has_any(text, ",;\t") && !pg_is_among(text.end[-1], ",;") && cells > 1));
}

static void
keep_line(Scanner *self, PgLine line)
{
  end_list(self);
  self->gap = MAX(self->gap, line.gap);
  emit(self, line);
}

static void
keep_record(Scanner *self, PgLine line)
{
  end_list(self);
  for (PgSpan rest = pg_line_span(&line); !pg_span_is_empty(rest);)
    pg_span_append(pg_span_take(&rest, '"'), self->row);
  pg_lines_rewrite(self->lines, &line, self->row);
  g_string_truncate(self->row, 0);
  keep_line(self, line);
}

static void
scan_line(Scanner *self, const PgLine *line, PgSpan text)
{
  gboolean line_is_list = pg_is_among(*text.start, OPENERS) && pg_span_has_any(text, ",");
  gboolean starts_in_list = self->depth > 0;
  guint8 gap_before = self->gap;
  guint length_before = self->output->len;

  /* Blank lines mean nothing inside a list or a sum. */
  if (self->depth == 0 && !self->continues && *text.start != '+')
    self->gap = MAX(self->gap, line->gap);
  self->line = line;
  self->name = 0;
  self->has_items = self->has_words = self->has_flat_numbers = self->after_word = FALSE;

  for (PgSpan rest = text; !pg_span_is_empty(rest);) {
    if (pg_is_among(*rest.start, "\"'"))
      rest.start = scan_string(self, rest);
    else if (pg_is_among(*rest.start, PUNCTUATION))
      rest.start = scan_punctuation(self, rest.start);
    else
      rest.start = scan_word(self, rest, line_is_list);
  }
  if (self->depth == 0)
    end_list(self);

  gboolean is_punctuation = pg_span_is_all(text, PUNCTUATION) && !pg_is_all_cells(text);
  gboolean opens_value = pg_span_has_any(text, "=:") && pg_is_among(text.end[-1], OPENERS);
  gboolean is_code = opens_value || (starts_in_list && self->has_flat_numbers);
  if ((self->has_items || is_code) && self->has_words) {
    pg_lines_note_dropped(self->lines, line);
  } else if (!self->has_items && !is_punctuation) {
    /* What only looked like an assignment, as “Input: ..*” does, may touch a board. */
    if (self->output->len == length_before)
      self->gap = gap_before;
    keep_line(self, *line);
  }
}

static gboolean
may_hold_literals(const PgLine *line)
{
  return !pg_line_is_finished(line) && pg_span_has_any(pg_line_span(line), "\"'" OPENERS "]}");
}

void
pg_clean_literals(PgLines *lines)
{
  const PgLine *first = lines->begin;

  while (first < lines->end && !may_hold_literals(first))
    first++;
  if (first == lines->end)
    return;

  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
  g_autoptr(GString) row = g_string_new(NULL);
  Scanner self = {lines, pg_lines_new_array(lines), items, row};

  for (const PgLine *line = lines->begin; line < lines->end; line++) {
    PgSpan text = pg_line_trimmed(line);

    if (self.depth == 0 && is_quoted_record(text)) {
      keep_record(&self, *line);
    } else if (may_hold_literals(line) ||
               (self.depth > 0 && !pg_line_is_finished(line) && !pg_span_is_empty(text))) {
      scan_line(&self, line, text);
    } else if (!pg_span_is_empty(text) || (self.depth == 0 && !self.continues)) {
      keep_line(&self, *line);
      self.depth = 0;
      self.continues = FALSE;
    }
  }
  end_list(&self);
  pg_lines_take_array(lines, self.output);
}
