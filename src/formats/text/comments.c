/* Takes boards out of quoted messages, comments, docstrings and Markdown fences. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

enum {
  LONGEST_NUMBERED_HEADING = 8 /* As “# 1” or the answer “# 1 28”. */
};

typedef struct {
  PgLines *lines;
  const char *closer;       /* What closes the open comment or docstring, or NULL. */
  gboolean starred;         /* Whether the comment's lines start with “ * ”. */
  const PgLine *hashes_end; /* The end of the latest run of lines that start with “# ”. */
  gboolean hashed;          /* Whether that run is a comment. */
  PgSpan previous;          /* The latest line that is not blank, before it was stripped. */
  gboolean in_list;         /* Whether the latest line of code leaves a list or a sum open. */
} Stripper;

/* One space goes with the prefix. Any more may be empty cells. */
static PgSpan
strip_prefix(PgSpan text, char sign)
{
  text.start = pg_span_trim(text).start;
  while (text.start < text.end && *text.start == sign)
    text.start++;
  text.start += text.start < text.end && *text.start == ' ';
  return text;
}

void
pg_clean_quote_marks(PgLines *lines)
{
  for (PgLine *line = lines->begin; line < lines->end; line++) {
    /* “>>>” is Python's prompt, not a quotation. */
    while (pg_span_starts(pg_line_trimmed(line), ">") &&
           !pg_span_starts(pg_line_trimmed(line), ">>> "))
      pg_line_set_span(line, strip_prefix(pg_line_span(line), '>'));
  }
}

/* A tab after the sign starts a spreadsheet's second field, unless it is the only one. */
static gboolean
has_prefix(PgSpan line, char sign)
{
  PgSpan text = pg_span_trim(line);

  if (pg_span_is_empty(text) || *text.start != sign)
    return FALSE;

  PgSpan after = {text.start + 1, line.end};
  return pg_span_is_empty(after) || *after.start == ' ' ||
         (*after.start == '\t' && pg_span_count(line, "\t") == 1);
}

/* Stars that could be a column of mines are a prefix only if they line up with the opening one. */
static gboolean
is_starred(const Stripper *self, const PgLine *opening, gsize star_column)
{
  gboolean aligned = TRUE, spaced = TRUE;

  for (const PgLine *line = opening + 1; line < self->lines->end; line++) {
    PgSpan text = pg_line_trimmed(line);
    const char *closer = pg_span_find(text, "*/");

    if (closer != NULL)
      text = pg_span_trim((PgSpan){text.start, closer});
    if (!pg_span_is_empty(text) && !(closer != NULL && pg_span_is_all(text, "*"))) {
      if (!has_prefix(text, '*'))
        return FALSE;
      aligned &= text.start == line->text + star_column;
      spaced &= pg_is_spaced_out(text);
    }
    if (closer != NULL)
      break;
  }
  return aligned || !spaced;
}

static gboolean
is_field_row(const PgLine *line)
{
  PgSpan text = pg_line_trimmed(line);
  gsize cells = pg_span_count(text, PG_PUYO_CELLS);

  return !pg_span_has_any(text, PG_MINE_SPELLINGS "Ee012345\t,;|\"'") && !pg_has_word(text) &&
         (pg_span_length(text) == PG_PUYO_WIDTH ||
          pg_count_characters(pg_line_span(line)) == PG_PUYO_WIDTH ||
          pg_line_span(line).end - text.start == PG_PUYO_WIDTH ||
          (cells == PG_PUYO_WIDTH && pg_span_length(text) == 2 * cells - 1 &&
           pg_is_spaced_out(text)));
}

/* Whether a line starts as a row of a Puyo field does. It may have a remark further on. */
static gboolean
starts_like_row(PgSpan text)
{
  text.end = text.start + MIN(pg_span_length(text), PG_PUYO_WIDTH);
  return pg_span_is_all(text, " \t,;|" PG_PUYO_CELLS) && pg_span_has_any(text, "." PG_PUYO_LETTERS);
}

static gboolean
is_spaced_position_row(PgSpan text, gsize length)
{
  return pg_span_length(text) == length && pg_is_spaced_out(text) &&
         pg_span_is_all(text, " #.*Ff" PG_DIGITS);
}

/* “#” is also garbage, a wall and a covered cell, and starts a heading in Markdown. It is a comment
 * only if every row of the board has it. */
static void
classify_hashes(Stripper *self, PgLine *first)
{
  PgSpan last = pg_line_trimmed(first);
  gsize length = pg_span_length(last);
  gboolean field = TRUE, walled = TRUE, position = self->lines->seeks_positions;
  gboolean has_more_hashes = FALSE;
  guint count = 0, spacing = PG_GAP_BREAK - 1;
  PgLine *line = first;

  for (; has_prefix(pg_line_span(line), '#'); line = pg_line_below(line), count++) {
    last = pg_line_trimmed(line);
    spacing = line > first ? MIN(spacing, pg_line_distance(line)) : spacing;
    field &= is_field_row(line);
    walled &= pg_span_ends(last, "#") && pg_span_length(last) > 2;
    position &= is_spaced_position_row(last, length);
    has_more_hashes |= pg_span_count(last, "#") > 1;
  }

  gboolean beside_row =
      (pg_line_distance(first) <= spacing && starts_like_row(self->previous)) ||
      (pg_line_distance(line) <= spacing && starts_like_row(pg_line_trimmed(line)));
  gboolean heading = count == 1 && pg_span_length(last) <= LONGEST_NUMBERED_HEADING &&
                     pg_span_is_all(last, "# " PG_DIGITS);
  position &= has_more_hashes || is_spaced_position_row(self->previous, length) ||
              is_spaced_position_row(pg_line_trimmed(line), length);
  self->hashes_end = line;
  self->hashed = !field && !walled && !position && !beside_row && !heading;
}

static PgSpan
strip_line_comment(Stripper *self, PgLine *line)
{
  PgSpan text = pg_line_span(line);

  if (pg_span_starts(pg_span_trim(text), "//"))
    return strip_prefix(text, '/');
  if (!has_prefix(text, '#'))
    return text;
  if (line >= self->hashes_end)
    classify_hashes(self, line);
  return self->hashed ? strip_prefix(text, '#') : text;
}

/* Returns what follows the opening of a comment or docstring, if the line has one. */
static PgSpan
open_comment(Stripper *self, const PgLine *line, PgSpan text)
{
  static const char *const quotes[] = {"\"\"\"", "'''", "`"};
  PgSpan trimmed = pg_span_trim(text);

  /* A comment that follows something on its line is about that thing. */
  if (pg_span_starts(trimmed, "/*")) {
    PgSpan inside = {trimmed.start + strlen("/*"), text.end};
    const char *closer = pg_span_find(inside, "*/");

    if (closer != NULL && closer + strlen("*/") < trimmed.end)
      return (PgSpan){closer + strlen("*/"), text.end};
    self->closer = "*/";
    self->starred = closer == NULL && is_starred(self, line, inside.start - 1 - line->text);
    inside.start += has_prefix(inside, '*') && *inside.start == '*';
    return inside;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(quotes); i++) {
    const char *opener = pg_span_find(text, quotes[i]);

    if (opener == NULL)
      continue;

    /* A string does not start in a row, and two backticks mark code in a sentence. */
    PgSpan before = pg_span_trim((PgSpan){text.start, opener});
    if (!(pg_span_has_any(before, ".*RGBYP") && pg_is_all_cells(before)) &&
        (*opener != '`' || pg_span_count(text, "`") == 1)) {
      self->closer = quotes[i];
      self->starred = FALSE;
      return (PgSpan){opener + strlen(quotes[i]), text.end};
    }
  }
  return text;
}

/* Chat programs let a row share its line with the fence. Returns whether nothing else is there. */
static gboolean
strip_fence(PgSpan *text)
{
  PgSpan left = pg_span_trim(*text);
  gboolean opens = pg_span_starts(left, "```") || pg_span_starts(left, "~~~");

  if (!opens && !pg_span_ends(left, "```"))
    return FALSE;
  while (opens && left.start < left.end && pg_is_among(*left.start, "`~"))
    left.start++;
  while (left.start < left.end && left.end[-1] == '`')
    left.end--;
  *text = (PgSpan){opens ? left.start : text->start, left.end};
  left = pg_span_trim(left);
  return pg_span_is_empty(left) ||
         (opens && g_ascii_islower(*left.start) && !pg_span_has_any(left, ".*"));
}

/* Returns whether the line only opens or closes a comment. */
static gboolean
strip_block_comment(Stripper *self, const PgLine *line, PgSpan *text)
{
  gboolean was_open = self->closer != NULL;
  gboolean doubled_star = pg_span_starts(pg_span_trim(*text), "/**");

  if (!was_open)
    *text = open_comment(self, line, *text);
  if (self->closer == NULL)
    return FALSE;

  const char *closer = pg_span_find(*text, self->closer);
  if (closer != NULL) {
    text->end = closer;
    self->closer = NULL;
  }
  if (was_open && self->starred && has_prefix(*text, '*'))
    *text = strip_prefix(*text, '*');

  PgSpan left = pg_span_trim(*text);
  return (!was_open || closer != NULL) && pg_span_is_all(left, "*\\") &&
         (pg_span_length(left) < 2 || doubled_star || left.end == closer);
}

/* A comment among the rows of a list is about them, even if it holds a row that was taken out. */
static gboolean
is_comment_in_list(const Stripper *self, PgSpan text)
{
  return self->in_list && self->closer == NULL &&
         (pg_span_starts(text, "//") || pg_span_starts(text, "# ") ||
          (pg_span_starts(text, "/*") && pg_span_ends(text, "*/") &&
           pg_span_find(text, "*/") == text.end - strlen("*/")));
}

static gboolean
leaves_list_open(PgSpan text)
{
  const char *end = text.end;

  while (end > text.start && !pg_is_among(end[-1], "\"']}"))
    end--;
  return end > text.start && pg_span_is_all((PgSpan){end, text.end}, " ,+)") &&
         pg_span_has_any((PgSpan){end, text.end}, ",+");
}

static void
strip_line(Stripper *self, PgLine *line)
{
  PgSpan original = pg_line_trimmed(line);

  if (pg_span_is_empty(original))
    return;
  if (is_comment_in_list(self, original)) {
    line->flags |= PG_LINE_REMOVED;
    pg_lines_note_dropped(self->lines, line);
    return;
  }

  PgSpan text = strip_line_comment(self, line);
  self->in_list = text.start == line->text && leaves_list_open(original);
  self->previous = original;
  if (strip_fence(&text) || strip_block_comment(self, line, &text))
    line->flags |= PG_LINE_MARKUP;
  else
    pg_line_set_span(line, text);
}

void
pg_clean_comments(PgLines *lines)
{
  Stripper self = {lines, .hashes_end = lines->begin, .previous = pg_line_span(lines->end)};

  for (PgLine *line = lines->begin; line < lines->end; line++) {
    if (!(line->flags & PG_LINE_BARE)) {
      strip_line(&self, line);
    } else {
      self.previous = pg_line_span(line);
      self.in_list = FALSE;
    }
  }
}
