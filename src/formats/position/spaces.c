/* Spaces may be zeros, indentation or the gaps between cells. They are taken for zeros only where
 * that gives what a real game shows. */
#include "formats/position/rows.h"

#include "formats/position/view.h"

static gboolean
is_row(const PgLine *line)
{
  return !pg_line_is_finished(line) &&
         pg_span_is_all(pg_line_span(line), PG_COVERED_SPELLINGS PG_FLAG_SPELLINGS " 12345678");
}

/* Leaves out the margins that all rows share, unless quotes, walls or a header show that they are
 * cells. */
static void
find_columns(const PgBlock *block, PgView *view)
{
  gsize left = G_MAXSIZE, right = 0;
  PgDimensions header;

  if ((block->flags & (PG_LINE_QUOTED | PG_LINE_WALLED)) ||
      (pg_line_read_dimensions(block->first - 1, &header) && header.width == block->width)) {
    left = 0;
    right = block->width;
  }
  for (const PgLine *line = block->first; line <= pg_block_last(block); line++) {
    PgSpan cells = pg_line_trimmed(line);

    if (!pg_span_is_empty(cells)) {
      left = MIN(left, (gsize)(cells.start - line->text));
      right = MAX(right, (gsize)(cells.end - line->text));
    }
  }
  view->left = left;
  view->width = right - left;
}

/* A row that is merely short has lost a cell. */
static gboolean
has_spaces(const PgView *view)
{
  for (const PgLine *line = view->first; line < view->first + view->height; line++) {
    PgSpan cells = {line->text + MIN(view->left, line->length),
                    line->text + MIN(view->left + view->width, line->length)};

    if (pg_span_has_any(cells, " "))
      return TRUE;
  }
  return FALSE;
}

/* A game opens every cell around a zero. */
static gboolean
are_zeros_opened(const PgView *view)
{
  for (gsize y = 0; y < view->height; y++) {
    for (gsize x = 0; x < view->width; x++) {
      if (pg_view_get(view, x, y) == '0' && pg_view_count_around(view, x, y, "H") > 0)
        return FALSE;
    }
  }
  return TRUE;
}

static void
read_spaces(PgLines *lines, PgLine *first, gsize height, GString *row)
{
  PgBlock block;
  PgView view;

  pg_block_init(&block, first, height);
  if (!block.holds[' '] || !pg_block_has_any(&block, PG_COVERED_SPELLINGS) ||
      !pg_block_has_any(&block, PG_DIGITS) || !pg_view_init(&view, &block))
    return;
  find_columns(&block, &view);
  if (!has_spaces(&view) || !pg_view_is_plausible(&view) || !are_zeros_opened(&view))
    return;

  for (gsize y = 0; y < height; y++) {
    g_string_truncate(row, 0);
    for (gsize x = 0; x < view.width; x++)
      g_string_append_c(row, pg_view_get(&view, x, y));
    pg_lines_rewrite(lines, first + y, row);
    first[y].flags |= PG_LINE_CELLS;
  }
}

void
pg_clean_position_spaces(PgLines *lines)
{
  g_autoptr(GString) row = g_string_new(NULL);

  for (PgLine *line = lines->begin; lines->seeks_positions && line < lines->end; line++) {
    PgLine *first = line;

    while (is_row(line) && line[1].gap == 0 && is_row(line + 1))
      line++;
    if (line > first)
      read_spaces(lines, first, line + 1 - first, row);
  }
}
