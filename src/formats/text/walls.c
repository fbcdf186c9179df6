/* Takes off walls, floors and the outer lines of a table. The bars between a table's cells stay,
 * as the separators of a record. */
#include "formats/text/cleaning.h"

#include "kinds/puyo/puyo.h"

#define WALL_SIGNS "#+="

enum {
  THICKEST_WALL = 2,
  SPACED_FIELD_WIDTH = 2 * PG_PUYO_WIDTH + 1,
};

static gboolean
has_bar(const PgLine *line)
{
  return !pg_line_is_finished(line) && pg_span_has_any(pg_line_span(line), "|");
}

static gboolean
is_dashed(const PgLine *line)
{
  return !pg_line_is_finished(line) && pg_span_is_all(pg_line_span(line), "-_=+|: \t") &&
         pg_span_has_any(pg_line_span(line), "-_");
}

static gboolean
is_barred_row(const PgLine *line)
{
  return has_bar(line) && !is_dashed(line) && !(line->flags & PG_LINE_REMOVED);
}

/* “=” and “+” are also cells, so a line of them is ruled only on the outside of walls. */
static gboolean
is_ruled(PgLine *line)
{
  PgSpan text = pg_line_trimmed(line);

  if (is_dashed(line))
    return TRUE;
  if (pg_line_is_finished(line) || !pg_span_has_any(text, "=") || !pg_span_is_all(text, "=+| "))
    return FALSE;

  gboolean under_row = is_barred_row(pg_line_above(line));
  gboolean over_row = is_barred_row(pg_line_below(line));
  if (!has_bar(line))
    return under_row || over_row;
  return !pg_span_has_any(text, " ") && (under_row != over_row || pg_span_count(text, "|") > 4);
}

static gboolean
are_alike(const PgLine *line, const PgLine *other)
{
  if (line->flags & (PG_LINE_MARKUP | PG_LINE_REMOVED))
    return FALSE;
  if (is_barred_row(line) || is_barred_row(other))
    return is_barred_row(line) && is_barred_row(other);
  return !is_dashed(line) &&
         pg_span_length(pg_line_trimmed(line)) == pg_span_length(pg_line_trimmed(other));
}

/* A line under a single row sets off a table's heading or a field's hidden row, or is one of the
 * lines of a grid. Any other one ends the board. */
static void
remove_ruled_line(PgLine *line)
{
  PgLine *above = pg_line_above(line), *below = pg_line_below(line);
  gboolean under_first_row =
      are_alike(above, below) &&
      (pg_line_distance(above) > pg_line_distance(line) || !are_alike(pg_line_above(above), above));
  PgSpan heading = pg_line_span(above);

  /* Markdown has no table without a heading, so people leave it empty. */
  if (under_first_row && !pg_span_has_any(pg_line_span(line), "+") &&
      pg_span_count(pg_line_span(line), "|") > 2 && pg_span_is_all(heading, "| \t")) {
    above->flags |= PG_LINE_REMOVED;
    under_first_row = FALSE;
  }
  line->flags |= PG_LINE_REMOVED;
  if (!under_first_row && !(above->flags & PG_LINE_RULER))
    line->gap = PG_GAP_BREAK;
}

static gsize
count_leading_bars(PgSpan text)
{
  gsize count = 0;

  while (count < MIN(THICKEST_WALL, pg_span_length(text)) && text.start[count] == '|')
    count++;
  return count;
}

/* What stands between a left and a right wall. Anything after the right one is a remark. */
static gboolean
find_inside(const PgLine *line, PgSpan *inside)
{
  PgSpan rest = pg_line_trimmed(line);
  gsize thickness = count_leading_bars(rest);

  rest.start += thickness;
  *inside = (PgSpan){rest.start, pg_span_find(rest, "|")};
  if (thickness == 0 || inside->end == NULL || pg_span_is_empty(*inside))
    return FALSE;

  rest.start = inside->end;
  if (count_leading_bars(rest) != thickness)
    return FALSE;
  rest.start += thickness;
  return pg_span_is_empty(rest) || (!pg_span_has_any(rest, "|") && pg_span_length(*inside) > 3);
}

/* The lines from `first` to `last` are all between walls, or else the rows of a table. */
static void
remove_bars(PgLines *lines, PgLine *first, PgLine *last)
{
  gboolean walled = TRUE, closed_left = TRUE, closed_right = TRUE;
  PgSpan inside;

  for (PgLine *line = first; line <= last; line = pg_line_below(line)) {
    walled &= find_inside(line, &inside);
    closed_left &= pg_span_starts(pg_line_trimmed(line), "|");
    closed_right &= pg_span_ends(pg_line_trimmed(line), "|");
  }
  for (PgLine *line = first; line <= last;) {
    PgLine *next = pg_line_below(line);
    PgSpan text = pg_line_trimmed(line);

    if (walled && find_inside(line, &inside)) {
      if (!pg_span_ends(text, "|"))
        pg_lines_note_dropped(lines, line);
      pg_line_set_span(line, inside);
      line->flags |= PG_LINE_WALLED;
    } else if (closed_left || closed_right) {
      text.start += closed_left;
      text.end -= closed_right && text.start < text.end;
      pg_line_set_span(line, text);
    }
    line = next;
  }
}

static gboolean
is_between(const PgLine *line, char sign, gsize length)
{
  PgSpan text = pg_line_trimmed(line);

  return !pg_line_is_finished(line) && pg_span_length(text) == length && *text.start == sign &&
         text.end[-1] == sign && !pg_span_has_any(text, ",;\t");
}

/* Signs that are also cells are walls if they enclose a whole field or some mines. Returns the last
 * line that it has looked at. */
static PgLine *
remove_sign_walls(const PgLines *lines, PgLine *first)
{
  PgSpan text = pg_line_trimmed(first);
  gsize length = pg_span_length(text);
  char sign = *text.start;
  gboolean fits_field = length == PG_PUYO_WIDTH + 2 || length == SPACED_FIELD_WIDTH + 2;
  /* Around numbers, “#” is a covered cell. */
  gboolean encloses_board = fits_field && !lines->seeks_positions;
  PgLine *last = first, *next = first;

  for (; is_between(next, sign, length); next = pg_line_below(next)) {
    last = next;
    encloses_board |= pg_span_has_any(pg_line_span(last), fits_field ? "*" PG_PUYO_LETTERS : "*");
  }
  if (!encloses_board || last == first ||
      (are_alike(pg_line_above(first), first) &&
       !pg_has_word(pg_line_span(pg_line_above(first)))) ||
      (are_alike(next, last) && !pg_has_word(pg_line_span(next))))
    return last;

  for (PgLine *line = first; line <= last; line = next) {
    next = pg_line_below(line);
    text = pg_line_trimmed(line);
    pg_line_set_span(line, (PgSpan){text.start + 1, text.end - 1});
    line->flags |= PG_LINE_WALLED;
    if ((line == first || line == last) && pg_span_is_all(text, WALL_SIGNS " ") &&
        pg_span_count(text, WALL_SIGNS) >= (length + 1) / 2) {
      line->flags |= PG_LINE_REMOVED;
      line->gap = PG_GAP_BREAK;
    }
  }
  return last;
}

void
pg_clean_walls(PgLines *lines)
{
  for (PgLine *line = lines->begin; line < lines->end; line++) {
    if (is_ruled(line))
      remove_ruled_line(line);
  }
  pg_lines_compact(lines, TRUE);

  for (PgLine *line = lines->begin; line < lines->end; line++) {
    PgSpan text = pg_line_trimmed(line);

    if (has_bar(line)) {
      PgLine *first = line;
      while (has_bar(pg_line_below(line)) && pg_line_below(line)->gap != PG_GAP_BREAK)
        line = pg_line_below(line);
      remove_bars(lines, first, line);
    } else if (pg_span_length(text) > 2 && pg_is_among(*text.start, WALL_SIGNS) &&
               is_between(line, *text.start, pg_span_length(text))) {
      line = remove_sign_walls(lines, line);
    }
  }
}
