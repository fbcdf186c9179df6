/* Takes the remark off the end of a row. A sentence may also start with something like a row, so
 * the row must have an arrow or a comment after it, or be as long as a row beside it. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

enum {
  FEWEST_CELLS = 2
};

typedef struct {
  PgSpan row;
  const char *remark; /* Where the remark starts, or NULL. */
  gboolean has_sign;  /* Whether the remark starts with an arrow or as a comment. */
} Split;

static gboolean
is_remark_sign(PgSpan token)
{
  return pg_is_among(*token.start, "<(") || pg_span_starts(token, "//") ||
         pg_span_starts(token, "/*") || pg_span_starts(token, "->") || pg_span_starts(token, "=>");
}

/* Words that cells happen to spell, such as “pop”, stand out by their case. A number stands out
 * after a row that is written without spaces. */
static gboolean
is_remark_word(PgSpan row, gboolean has_capitals, PgSpan token)
{
  if (pg_has_word(token))
    return TRUE;
  /* Korean and Japanese have words of one letter. */
  if (pg_starts_with_foreign_letter(token) && pg_span_length(row) > FEWEST_CELLS &&
      pg_is_all_cells(row))
    return TRUE;
  if (pg_span_length(token) > 1 && pg_span_is_all(token, "rgbypo"))
    return has_capitals;
  return pg_span_read_number(token, NULL) && pg_span_length(row) > pg_span_length(token) + 1 &&
         pg_span_is_all(row, ".*#" PG_PUYO_LETTERS);
}

static Split
split_line(const PgLine *line, gboolean at_words)
{
  PgSpan text = pg_line_trimmed(line), rest = text;
  PgSpan row = {text.start, text.start};
  PgSpan before_sign = row; /* The row without its last token, if that may introduce a remark. */

  gboolean has_capitals = FALSE;

  for (gsize tokens = 0; !pg_line_is_finished(line); tokens++) {
    PgSpan token = pg_span_take_token(&rest, " \t");
    if (pg_span_is_empty(token))
      break;

    if (is_remark_sign(token) || (at_words && is_remark_word(row, has_capitals, token))) {
      gboolean after_hash = before_sign.end < row.end && row.end[-1] == '#';
      return (Split){before_sign, token.start, after_hash || is_remark_sign(token)};
    }

    /* One space away from cells that are spaced out, “#” is one more of them. */
    gboolean stands_apart = token.start - row.end > 1 || tokens == 1;
    gboolean may_introduce = row.end > row.start && pg_span_starts(rest, " ") &&
                             pg_span_length(token) <= 2 &&
                             pg_span_is_all(token, stands_apart ? "#-:=" : "-:");
    before_sign.end = may_introduce ? row.end : token.end;
    row.end = token.end;
    has_capitals = has_capitals || pg_span_count(token, "RGBYP") > 0;
  }
  return (Split){text};
}

/* The length of a row in characters, without spaces and with -1 counted as one. */
static gsize
measure_row(PgSpan row)
{
  return pg_count_characters(row) - pg_span_count(row, "- ");
}

static gboolean
is_as_long_as(PgSpan row, const PgLine *neighbour)
{
  return !(neighbour->flags & PG_LINE_MARKUP) &&
         measure_row(split_line(neighbour, TRUE).row) == measure_row(row);
}

static gboolean
is_row_with_remark(PgLine *line, const Split *split)
{
  gsize length = measure_row(split->row);

  if (split->remark == NULL || length == 0)
    return FALSE;
  /* A word in a field of its own stands for a cell. */
  if (!split->has_sign &&
      (pg_is_among(split->row.end[-1], ",;") || pg_span_ends(pg_line_trimmed(line), "|") ||
       (split->remark[-1] == '\t' &&
        pg_span_has_any((PgSpan){line->text, split->remark - 1}, "\t"))))
    return FALSE;
  if (split->has_sign &&
      (pg_span_read_number(split->row, NULL) ||
       (length >= FEWEST_CELLS && pg_span_has_any(split->row, PG_ANY_CELLS "|,;"))))
    return TRUE;
  /* A legend such as “* <- mine” starts with one cell. So does a row of a board one cell wide, or
   * one whose other cells are spaces. */
  if (length < FEWEST_CELLS)
    return split->has_sign && (measure_row(pg_line_span(pg_line_above(line))) == 1 ||
                               pg_line_states_width(pg_line_above(line), 1) ||
                               (split->remark - line->text > PG_PUYO_WIDTH &&
                                pg_span_is_all(split->row, PG_PUYO_LETTERS)));
  return is_as_long_as(split->row, pg_line_above(line)) ||
         is_as_long_as(split->row, pg_line_below(line));
}

/* The length of a row that has no remark; or 0. */
static gsize
measure_reach(const PgLine *line)
{
  return split_line(line, TRUE).remark == NULL ? line->length : 0;
}

void
pg_clean_remarks(PgLines *lines)
{
  for (PgLine *line = lines->begin; line < lines->end; line++) {
    if (pg_line_is_finished(line) || pg_span_is_blank(pg_line_span(line)))
      continue;

    Split split = split_line(line, TRUE);
    /* A word that stands for a cell stays in the row, which is then refused for it. */
    if (split.remark != NULL && !pg_span_is_empty(split.row) && !is_row_with_remark(line, &split))
      split = split_line(line, FALSE);
    if (is_row_with_remark(line, &split)) {
      /* Spaces before the remark may be empty cells, as far as the rows beside it reach. */
      gsize reach = MAX(measure_reach(pg_line_above(line)), measure_reach(pg_line_below(line)));
      const char *end = split.row.end;
      while (*end == ' ' && (gsize)(end - line->text) < reach)
        end++;
      pg_line_set_span(line, (PgSpan){line->text, end});
      pg_lines_note_dropped(lines, line);
    }
  }
}
