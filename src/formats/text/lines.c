#include "formats/text/lines.h"

#include "base/error.h"
#include "base/line-cursor.h"
#include "base/words.h"
#include "formats/text/characters.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

enum {
  BORDER_LINES = 3, /* A test of the nearest border line may look at that line's neighbours. */
  LONGEST_QUOTED_TOKEN = 20,
  LINES_BETWEEN_POLLS = 4096,
  STORAGE_BLOCK_BYTES = 64 * 1024,
};

static const PgLine border = {.text = "", .flags = PG_LINE_MARKUP, .gap = PG_GAP_BREAK};

static gboolean
is_bare(PgSpan text)
{
  static const guint8 is_bare_cell[256] = {
      ['.'] = 1, ['*'] = 1, ['R'] = 1, ['G'] = 1, ['B'] = 1, ['Y'] = 1, ['P'] = 1};

  while (text.start < text.end && is_bare_cell[(guchar)*text.start])
    text.start++;
  return pg_span_is_empty(text);
}

static guint8
add_gaps(guint first, guint second)
{
  return MAX(first, second) >= PG_GAP_BREAK ? PG_GAP_BREAK : MIN(first + second, PG_GAP_BREAK - 1);
}

static gboolean
append_lines(PgLines *lines, GArray *array, PgSpan text, GCancellable *cancellable, GError **error)
{
  g_autoptr(GString) folded = g_string_new(NULL);
  guint8 gap = 0;

  for (PgLineCursor cursor = pg_line_cursor_begin(text); pg_line_cursor_next(&cursor);) {
    if (cursor.number % LINES_BETWEEN_POLLS == 0 &&
        g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (pg_span_is_empty(cursor.text)) {
      gap = add_gaps(gap, 1);
      continue;
    }
    if (array->len - BORDER_LINES >= PG_MAX_TEXT_LINES)
      return pg_fail(error, PG_ERROR_LIMIT, cursor.number,
                     _("The text has more than the limit of %s lines"),
                     pg_numeral(PG_MAX_TEXT_LINES).text);

    PgLine line = {cursor.text.start, pg_span_length(cursor.text), cursor.number, .gap = gap};
    if (is_bare(cursor.text))
      line.flags = PG_LINE_BARE;
    else if (pg_fold_characters(&line, lines->seeks_positions, g_string_truncate(folded, 0)))
      pg_lines_rewrite(lines, &line, folded);
    g_array_append_val(array, line);
    gap = 0;
  }
  return TRUE;
}

PgLines *
pg_lines_new(PgSpan text, gboolean seeks_positions, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgLines) lines = g_new0(PgLines, 1);
  g_autoptr(GArray) array = pg_lines_new_array(lines);

  lines->seeks_positions = seeks_positions;
  lines->storage = g_string_chunk_new(STORAGE_BLOCK_BYTES);
  lines->faults = g_ptr_array_new();
  if (!append_lines(lines, array, text, cancellable, error))
    return NULL;
  pg_lines_take_array(lines, g_steal_pointer(&array));
  return g_steal_pointer(&lines);
}

void
pg_lines_free(PgLines *lines)
{
  g_clear_pointer(&lines->array, g_array_unref);
  g_string_chunk_free(lines->storage);
  g_ptr_array_unref(lines->faults);
  g_free(lines);
}

static GArray *
append_border(GArray *array)
{
  for (int i = 0; i < BORDER_LINES; i++)
    g_array_append_val(array, border);
  return array;
}

GArray *
pg_lines_new_array(const PgLines *lines)
{
  GArray *array =
      g_array_sized_new(FALSE, FALSE, sizeof(PgLine), lines->array != NULL ? lines->array->len : 0);

  return append_border(array);
}

void
pg_lines_take_array(PgLines *lines, GArray *array)
{
  g_clear_pointer(&lines->array, g_array_unref);
  lines->array = append_border(array);
  lines->begin = &g_array_index(array, PgLine, BORDER_LINES);
  lines->end = &g_array_index(array, PgLine, array->len - BORDER_LINES);
  lines->begin->gap = PG_GAP_BREAK;
}

static gboolean
could_be_empty_row(const PgLine *line)
{
  return line->length >= PG_PUYO_WIDTH || pg_span_has_any(pg_line_span(line), "\t") ||
         (line->length > 0 && (line->flags & (PG_LINE_QUOTED | PG_LINE_WALLED)));
}

static gboolean
is_blank(const PgLine *line)
{
  return !pg_line_is_finished(line) && pg_span_is_blank(pg_line_span(line));
}

void
pg_lines_compact(PgLines *lines, gboolean keep_empty_rows)
{
  PgLine *kept = lines->begin;
  guint8 gap = 0;

  for (const PgLine *line = lines->begin; line < lines->end; line++) {
    if (line->flags & PG_LINE_REMOVED) {
      gap = MAX(gap, line->gap) == PG_GAP_BREAK ? PG_GAP_BREAK : gap;
    } else if (is_blank(line) && !(keep_empty_rows && could_be_empty_row(line))) {
      gap = add_gaps(add_gaps(gap, line->gap), 1);
    } else {
      *kept = *line;
      kept->gap = add_gaps(gap, kept->gap);
      kept++;
      gap = 0;
    }
  }
  for (int i = 0; i < BORDER_LINES; i++)
    kept[i] = border;
  lines->end = kept;
  lines->begin->gap = PG_GAP_BREAK;
}

void
pg_lines_rewrite(PgLines *lines, PgLine *line, const GString *text)
{
  line->text = g_string_chunk_insert_len(lines->storage, text->str, (gssize)text->len);
  line->length = text->len;
}

void
pg_lines_note_dropped(PgLines *lines, const PgLine *line)
{
  PgLineRange *range = &lines->dropped;

  range->first = range->first == 0 ? line->number : MIN(range->first, line->number);
  range->last = MAX(range->last, line->number);
}

void
pg_lines_set_fault(PgLines *lines, PgLine *line, const char *message)
{
  if (line->fault != 0)
    return;
  g_ptr_array_add(lines->faults, g_string_chunk_insert_const(lines->storage, message));
  line->fault = lines->faults->len;
}

void
pg_append_foreign_cell(GString *row, PgSpan token, PgLines *lines, PgLine *line)
{
  g_string_append_c(row, '?');
  if (line->fault != 0)
    return;

  g_autofree char *name =
      g_utf8_make_valid(token.start, (gssize)MIN(pg_span_length(token), LONGEST_QUOTED_TOKEN));
  for (char *c = name; *c != '\0'; c++) {
    if (g_ascii_iscntrl(*c))
      *c = '?';
  }

  g_autofree char *message = g_strdup_printf(_("“%s” in column %u is not a cell"), name,
                                             (guint)g_utf8_strlen(row->str, (gssize)row->len));
  pg_lines_set_fault(lines, line, message);
}

const char *
pg_lines_get_fault(const PgLines *lines, const PgLine *line)
{
  return lines->faults->pdata[line->fault - 1];
}

gboolean
pg_line_states_width(const PgLine *line, gsize width)
{
  PgSpan text = pg_line_trimmed(line), last = {text.end, text.end};
  guint number;

  while (last.start > text.start && g_ascii_isdigit(last.start[-1]))
    last.start--;
  if (line->flags & PG_LINE_RULER)
    return line->length == width;
  return !pg_line_is_finished(line) && pg_span_is_all(text, " " PG_DIGITS) &&
         pg_span_read_number(last, &number) && number == width;
}

gboolean
pg_line_read_dimensions(const PgLine *line, PgDimensions *dimensions)
{
  PgSpan rest = pg_line_trimmed(line);
  /* With a single capital, the line is more likely two counts beside a mine. */
  char times = pg_span_count(rest, "X") == 2 ? 'X' : 'x';

  if (!pg_span_read_number(pg_span_take(&rest, times), &dimensions->width) ||
      !pg_span_read_number(pg_span_take(&rest, times), &dimensions->height))
    return FALSE;
  dimensions->has_mines = pg_span_read_number(rest, &dimensions->mines);
  return dimensions->has_mines || pg_span_is_empty(rest);
}

/* White space is taken for a row only in the shapes that an empty row has. */
static gboolean
is_gap(const PgLine *line)
{
  return is_blank(line) && !(line->flags & PG_LINE_LABELLED) && line->length != PG_PUYO_WIDTH &&
         pg_span_count(pg_line_span(line), "\t") < (line->length == 1 ? 1 : 2);
}

PgLine *
pg_line_above(PgLine *line)
{
  do
    line--;
  while (is_gap(line));
  return line;
}

PgLine *
pg_line_below(PgLine *line)
{
  do
    line++;
  while (is_gap(line));
  return line;
}

guint
pg_line_distance(const PgLine *line)
{
  guint8 distance = line->gap;

  while (is_gap(--line))
    distance = add_gaps(add_gaps(distance, line->gap), 1);
  return distance;
}
