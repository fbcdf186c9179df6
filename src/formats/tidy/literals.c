/* Takes rows out of the strings and lists of a program, in no language in particular: a long string
 * holds rows, and a list of short items is a row. */
#include "formats/tidy/tidy.h"

#define PUNCTUATION " \t,;:=+()[]{}"

typedef struct {
  GString *out;
  GString *cells;        /* Of the list that is open, which may span lines. */
  guint depth, squares;  /* Open brackets since the last word: all of them, and the square ones. */
  guint emitted;         /* Lines that the current line has given. */
  gboolean found;        /* Whether the current line has a row or a cell. */
  gboolean after_a_word; /* A quotation in a sentence is not a string. */
  gboolean has_words;    /* Whether the current line has code or a comment. */
} Scanner;

static void
begin_line(Scanner *self)
{
  if (self->emitted++ > 0) {
    g_string_append_c(self->out, '\n');
    g_string_append_c(self->out, PG_TIDY_SAME_LINE);
  }
}

static void
end_row(Scanner *self)
{
  if (self->cells->len == 0)
    return;
  begin_line(self);
  g_string_append_len(self->out, self->cells->str, (gssize)self->cells->len);
  g_string_truncate(self->cells, 0);
  self->found = TRUE;
}

static gboolean
is_cell(PgSpan item)
{
  return pg_span_length(item) <= 1 || pg_span_is(item, "-1");
}

static void
add_cell(Scanner *self, PgSpan item)
{
  if (pg_span_length(pg_span_trim(item)) == 0)
    g_string_append_c(self->cells, '.');
  else
    g_string_append_c(self->cells, pg_span_is(item, "-1") ? '*' : *item.start);
  self->found = TRUE;
}

static void
add_rows(Scanner *self, PgSpan string)
{
  gboolean in_row = FALSE;

  /* Beside whole rows, short strings were headers. */
  for (gsize i = 0; i < self->cells->len; i++) {
    begin_line(self);
    g_string_append_c(self->out, self->cells->str[i]);
  }
  g_string_truncate(self->cells, 0);

  for (const char *c = string.start; c < string.end; c++) {
    gboolean leading = c == string.start || (c == string.start + 2 && c[-2] == '\\');
    char escape = *c == '\\' ? *++c : '\0';

    if (escape == 'r' || (escape == 'n' && leading && !in_row))
      continue;
    if (!in_row)
      begin_line(self);
    in_row = escape != 'n';
    if (in_row)
      g_string_append_c(self->out, escape == 't' ? '\t' : *c);
  }
  self->found = TRUE;
}

/* These three return the end of what they have scanned. */
static const char *
scan_string(Scanner *self, PgSpan rest, gboolean starts_line)
{
  PgSpan string = {rest.start + 1, rest.start + 1};

  while (string.end < rest.end && *string.end != *rest.start)
    string.end += *string.end == '\\' && string.end + 1 < rest.end ? 2 : 1;
  if (string.end == rest.end) {
    /* The rest of a broken row must not go missing. */
    if (self->found)
      add_cell(self, (PgSpan){rest.start, string.start});
    return rest.end;
  }

  gboolean is_key = string.end + 1 < rest.end && string.end[1] == ':';
  if (is_key || self->after_a_word)
    return string.end + 1;
  if (is_cell(string) && self->depth > 0)
    add_cell(self, string);
  else if (!is_cell(string) || starts_line)
    add_rows(self, string);
  return string.end + 1;
}

/* A flat list of numbers in a program is seldom a board, so bare cells need a nested one. */
static const char *
scan_word(Scanner *self, PgSpan rest, gboolean line_is_list)
{
  PgSpan word = {rest.start, rest.start};
  gboolean in_matrix = self->squares > (line_is_list ? 0 : 1);

  while (word.end < rest.end && !pg_is_among(*word.end, PUNCTUATION))
    word.end++;
  if (self->found &&
      (pg_span_starts(word, "//") || pg_span_starts(word, "/*") ||
       (*word.start == '#' && !pg_span_starts(rest, "#,") && !pg_span_starts(rest, "#]")))) {
    self->has_words = TRUE;
    return rest.end;
  }

  if (in_matrix && is_cell(word)) {
    add_cell(self, word);
  } else if (in_matrix && self->squares > 1 && pg_span_is_all(word, "-" PG_DIGITS)) {
    g_string_append_c(self->cells, '?');
  } else if (!pg_span_is(word, "\\")) {
    end_row(self);
    self->depth = self->squares = 0;
    self->has_words = TRUE;
    self->after_a_word = !pg_span_is(word, "return");
  }
  return word.end;
}

/* The end of a list of rows, and an assignment, part boards as a blank line does. */
static const char *
scan_punctuation(Scanner *self, const char *sign, gboolean after_plus)
{
  if (pg_is_among(*sign, "[{")) {
    self->depth++;
    self->squares += *sign == '[';
  } else if (pg_is_among(*sign, "]}")) {
    if (self->cells->len == 0)
      begin_line(self);
    end_row(self);
    self->depth -= self->depth > 0;
    self->squares -= self->squares > 0 && *sign == ']';
  } else if (*sign == '=' && !after_plus) {
    begin_line(self);
  }
  self->after_a_word &= g_ascii_isspace(*sign);
  return sign + 1;
}

/* Some spreadsheets quote every field. */
static gboolean
is_quoted_record(PgSpan text)
{
  gsize quotes = pg_span_count(text, "\""), separators = pg_span_count(text, ",;\t");
  gsize fields = quotes / 2;

  for (PgSpan rest = text; rest.start < rest.end;) {
    if (!pg_span_is_all(pg_span_take(&rest, '"'), ",;\t ") || !is_cell(pg_span_take(&rest, '"')))
      return FALSE;
  }
  return fields > 0 && separators > 0 && fields + separators > 2;
}

static void
scan_line(Scanner *self, PgSpan line)
{
  PgSpan text = pg_span_trim(line);
  gsize start = self->out->len;

  self->found = self->after_a_word = self->has_words = FALSE;
  if (self->depth == 0 && pg_span_count(text, "\"'[]{}") == 0) {
    pg_span_append(line, self->out);
    return;
  }
  if (self->depth == 0 && is_quoted_record(text)) {
    while (line.start < line.end)
      pg_span_append(pg_span_take(&line, '"'), self->out);
    return;
  }

  self->emitted = 0;
  gboolean line_is_list = pg_span_starts(text, "[") && pg_span_count(text, ",") > 0;
  for (PgSpan rest = text; rest.start < rest.end;) {
    if (pg_is_among(*rest.start, "\"'"))
      rest.start = scan_string(self, rest, rest.start == text.start);
    else if (pg_is_among(*rest.start, PUNCTUATION))
      rest.start =
          scan_punctuation(self, rest.start, rest.start > text.start && rest.start[-1] == '+');
    else
      rest.start = scan_word(self, rest, line_is_list);
  }
  if (!self->found && !pg_span_is_all(text, PUNCTUATION)) {
    g_string_truncate(self->out, start);
    pg_span_append(line, self->out);
  }
}

void
pg_tidy_literals(const char *start, const char *end, GString *out, PgLineRange *dropped)
{
  g_autoptr(GString) cells = g_string_new(NULL);
  Scanner self = {out, cells};
  guint line = 0;

  *dropped = (PgLineRange){0};
  for (PgSpan rest = {start, end}; rest.start < end;) {
    scan_line(&self, pg_span_take(&rest, '\n'));
    line++;
    if (self.found && self.has_words)
      *dropped = (PgLineRange){dropped->first != 0 ? dropped->first : line, line};
    if (rest.start == end)
      end_row(&self);
    if (cells->len > 0 && (out->len == 0 || out->str[out->len - 1] == '\n'))
      g_string_append_c(out, PG_TIDY_MOVED);
    g_string_append_c(out, '\n');
  }
}
