/* Takes boards out of comments, docstrings and Markdown fences. */
#include "formats/tidy/tidy.h"

#include "puyo/puyo.h"

typedef struct {
  PgSpan rest;
  const char *closer;   /* Of the comment or docstring that is open, or NULL. */
  gboolean starred;     /* Whether its lines start with “ * ”. */
  const char *hash_end; /* The end of the latest run of lines that start with “# ”, */
  gboolean hashed;      /* and whether that is a comment. */
  PgSpan previous;      /* The latest line that is not blank. */
} Stripper;

static const char *
find(PgSpan span, const char *text)
{
  for (; span.start < span.end; span.start++) {
    if (*span.start == *text && pg_span_starts(span, text))
      return span.start;
  }
  return NULL;
}

static gboolean
has_prefix(PgSpan trimmed, char sign)
{
  return pg_span_length(trimmed) > 0 && *trimmed.start == sign &&
         (pg_span_length(trimmed) == 1 || g_ascii_isspace(trimmed.start[1]));
}

/* One space goes with the prefix. Any more may be empty cells. */
static PgSpan
strip_prefix(PgSpan line, char sign)
{
  line.start = pg_span_trim(line).start;
  while (line.start < line.end && *line.start == sign)
    line.start++;
  line.start += line.start < line.end && *line.start == ' ';
  return line;
}

/* Stars that could be a column of mines are a prefix only if they line up with the opening one. */
static gboolean
is_starred(PgSpan rest, gsize star_column)
{
  gboolean aligned = TRUE, spaced = TRUE;

  while (rest.start < rest.end) {
    PgSpan line = pg_span_take(&rest, '\n');
    PgSpan text = pg_span_trim(line);
    const char *closer = find(text, "*/");

    if (closer != NULL)
      text = pg_span_trim((PgSpan){text.start, closer});
    if (pg_span_length(text) > 0 && !(closer != NULL && pg_span_is_all(text, "*"))) {
      if (!has_prefix(text, '*'))
        return FALSE;
      aligned &= text.start == line.start + star_column;
      spaced &= pg_span_is_spaced(text);
    }
    if (closer != NULL)
      break;
  }
  return aligned || !spaced;
}

static gboolean
is_field_row(PgSpan line)
{
  PgSpan text = pg_span_trim(line);
  gsize cells = pg_span_count(text, PG_PUYO_CELLS);

  return pg_span_is_all(text, " \t" PG_PUYO_CELLS) &&
         (pg_span_length(text) == PG_PUYO_WIDTH || line.end - text.start == PG_PUYO_WIDTH ||
          (cells == PG_PUYO_WIDTH && pg_span_length(text) == 2 * cells - 1 &&
           pg_span_is_spaced(text)));
}

static gboolean
is_row_like(PgSpan text, PgSpan other)
{
  return pg_span_length(text) == pg_span_length(other) && pg_span_is_all(text, " \t" PG_PUYO_CELLS);
}

/* “#” is also garbage, and starts a heading in Markdown. */
static void
judge_hashes(Stripper *self, PgSpan line)
{
  PgSpan rest = {line.start, self->rest.end};
  PgSpan first = pg_span_trim(line), last = first;
  gboolean field = TRUE, beside_row = is_row_like(self->previous, first);

  while (rest.start < rest.end) {
    line = pg_span_take(&rest, '\n');
    PgSpan text = pg_span_trim(line);
    if (pg_span_length(text) == 0)
      continue;
    if (!has_prefix(text, '#')) {
      beside_row |= is_row_like(text, last);
      break;
    }
    field &= is_field_row(line);
    last = text;
  }
  gboolean heading = last.start == first.start && pg_span_is_all(first, "# " PG_DIGITS);
  self->hash_end = last.end;
  self->hashed = !field && !beside_row && !heading;
}

/* Returns what follows the opening of a comment or docstring, if the line has one. */
static PgSpan
open_comment(Stripper *self, PgSpan line)
{
  static const char *const pairs[][2] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};

  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    const char *opener = find(line, pairs[i][0]);
    /* A comment that follows something on its line is about that thing. */
    if (opener == NULL || (i == 0 && opener != pg_span_trim(line).start))
      continue;

    PgSpan inside = {opener + strlen(pairs[i][0]), line.end};
    self->closer = pairs[i][1];
    self->starred = i == 0 && find(inside, self->closer) == NULL &&
                    is_starred(self->rest, opener + 1 - line.start);
    if (i == 0 && has_prefix(inside, '*'))
      inside.start++;
    return inside;
  }
  return line;
}

static void
strip_line(Stripper *self, PgSpan line, GString *out)
{
  PgSpan text = pg_span_trim(line);
  gboolean was_open = self->closer != NULL;
  gboolean on_edge = FALSE;

  if (pg_span_starts(text, "//")) {
    line = strip_prefix(line, '/');
  } else if (has_prefix(text, '#')) {
    if (text.start >= self->hash_end)
      judge_hashes(self, line);
    if (self->hashed)
      line = strip_prefix(line, '#');
  }

  if (!was_open) {
    line = open_comment(self, line);
    on_edge = self->closer != NULL;
  }
  if (self->closer != NULL) {
    const char *closer = find(line, self->closer);
    if (closer != NULL) {
      line.end = closer;
      self->closer = NULL;
      on_edge = TRUE;
    }
    if (was_open && self->starred && has_prefix(pg_span_trim(line), '*'))
      line = strip_prefix(line, '*');
  }

  PgSpan left = pg_span_trim(line);
  gboolean banner = on_edge && pg_span_is_all(left, "*\\") &&
                    (pg_span_length(left) < 2 || pg_span_starts(text, "/**") || left.end[0] == '*');
  if (banner || pg_span_starts(left, "```") || pg_span_starts(left, "~~~"))
    g_string_append_c(out, PG_TIDY_MARKUP);
  else
    pg_span_append(line, out);
  if (pg_span_length(text) > 0)
    self->previous = text;
}

void
pg_tidy_comments(const char *start, const char *end, GString *out)
{
  Stripper self = {.rest = {start, end}, .hash_end = start, .previous = {start, start}};

  while (self.rest.start < end) {
    strip_line(&self, pg_span_take(&self.rest, '\n'), out);
    g_string_append_c(out, '\n');
  }
}
