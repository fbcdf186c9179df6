/* The cells of a position also spell “HH”, “FF00” and “#1”. The less its symbols tell, the more a
 * block has to prove. */
#include "formats/position/rows.h"

#include "formats/position/view.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"

#include <glib/gi18n.h>

/* JSMinesweeper also reads I as a covered cell and O as a flag. */
#define MINE_FILE_CELLS "IO"

enum {
  SHORTEST_PATTERN = 3, /* Fewer characters look like cells by chance. */
};

/* Lines that could be the rows of one position. */
typedef struct {
  PgBlock block;
  PgView view;
  gboolean has_header, has_total;
  const PgKind *kind; /* What the user has chosen, or NULL. */
  gboolean is_alone;  /* Whether the rest of the text is only markup and numbers. */
} Candidate;

static gboolean
is_chosen(const Candidate *self)
{
  return self->kind == &pg_position_kind;
}

static gboolean
is_markup_or_number(const PgLine *line)
{
  return (line->flags & PG_LINE_MARKUP) || pg_line_read_number(line, NULL) ||
         pg_line_read_pair(line, NULL, NULL);
}

static gsize
count_other_lines(const PgLine *first, const PgLine *end)
{
  gsize count = 0;

  for (const PgLine *line = first; line < end; line++)
    count += !is_markup_or_number(line);
  return count;
}

/* Such a number is a header or an answer. */
static gboolean
is_short_number(const PgLine *line, const PgLine *row)
{
  return pg_line_read_number(line, NULL) &&
         (line->length < SHORTEST_PATTERN || line->length * 2 <= row->length);
}

/* Whether `line` is a row beside `row`, though it may be a broken one. */
static gboolean
could_be_row(const PgLine *line, const PgLine *row)
{
  PgSpan text = pg_line_span(line);
  gsize length = pg_count_characters(text), cells = pg_span_count(text, PG_VIEW_CELLS);

  if ((line->flags & (PG_LINE_MARKUP | PG_LINE_SPOILERS)) || pg_line_read_pair(line, NULL, NULL) ||
      pg_line_read_dimensions(line, &(PgDimensions){0}))
    return FALSE;
  if (length != row->length && (is_short_number(line, row) || is_short_number(row, line)))
    return FALSE;
  if (pg_span_is_all(text, PG_VIEW_CELLS MINE_FILE_CELLS))
    return cells > 0 || length == row->length;
  if (pg_has_word(text))
    return length == row->length && cells * 3 >= length * 2;
  return cells * 2 > length;
}

/* Rows may be spaced out, as blogs paste them, so a line belongs with the nearer neighbour. */
static gsize
count_rows(const PgLine *first)
{
  guint spacing = PG_GAP_BREAK - 1;
  const PgLine *line = first + 1;

  for (; line->gap <= spacing && could_be_row(line, line - 1); line++) {
    if (line[1].gap < line->gap && could_be_row(line + 1, line))
      break;
    spacing = line->gap;
  }
  return line - first;
}

static gsize
count_cells(const PgBlock *block, const char *spellings)
{
  gsize count = 0;

  /* A row with a fault has a question mark for whatever was no cell. */
  for (const PgLine *line = block->first; line <= pg_block_last(block); line++)
    count += line->fault == 0 ? pg_span_count(pg_line_span(line), spellings) : 0;
  return count;
}

static gboolean
has_faults(const PgBlock *block)
{
  for (const PgLine *line = block->first; line <= pg_block_last(block); line++) {
    if (line->fault != 0 || line->length != block->width)
      return TRUE;
  }
  return FALSE;
}

/* A board with mines is a layout, perhaps with a mistyped cell, unless it plainly covers cells. */
static gboolean
is_layout(const Candidate *self)
{
  const PgBlock *block = &self->block;

  if (!pg_block_has_any(block, PG_MINE_SPELLINGS))
    return self->kind == &pg_mines_kind && pg_block_is_all(block, "01?");
  if (pg_block_has_squares(block))
    return !pg_block_has_any(block, PG_DIGITS) || !(is_chosen(self) || block->holds['F']);
  if (is_chosen(self))
    return count_cells(block, PG_COVERED_SPELLINGS) == 0;
  return count_cells(block, PG_COVERED_LETTERS "#") < 2;
}

/* As “#1” and “#2” under a judge's input. */
static gboolean
is_list_of_answers(const PgBlock *block)
{
  for (const PgLine *line = block->first; line <= pg_block_last(block); line++) {
    if (*line->text != '#' || (line->flags & PG_LINE_CELLS) ||
        !pg_span_is_all((PgSpan){line->text + 1, line->text + line->length}, " " PG_DIGITS))
      return FALSE;
  }
  return block->width <= SHORTEST_PATTERN || block->holds[' '];
}

/* Whether the symbols are those of a position and of little else. */
static gboolean
has_telling_symbols(const PgBlock *block)
{
  return pg_block_has_any(block, PG_COVERED_LETTERS) ||
         (pg_block_has_squares(block) && pg_block_has_any(block, PG_FLAG_SPELLINGS "012345"));
}

static gboolean
is_position_under_header(const Candidate *self)
{
  const PgBlock *block = &self->block;

  if (has_telling_symbols(block) || pg_block_has_any(block, PG_FLAG_SPELLINGS "?"))
    return TRUE;
  if (!pg_block_is_all(block, PG_VIEW_CELLS))
    return FALSE;
  return is_chosen(self) ||
         (self->has_total && (pg_block_has_squares(block) || pg_block_is_all(block, "#"))) ||
         (pg_block_has_any(block, "012345") &&
          pg_block_has_any(block, self->has_total ? "#.E" : "#E"));
}

static gboolean
is_position(const Candidate *self)
{
  const PgBlock *block = &self->block;
  gboolean is_large = block->height > 1 && block->width >= SHORTEST_PATTERN;

  if (is_layout(self))
    return FALSE;
  if (self->has_header)
    return is_position_under_header(self);
  if (!(is_large || self->is_alone) || is_list_of_answers(block))
    return FALSE;
  if (is_chosen(self))
    return has_telling_symbols(block) || pg_block_is_all(block, PG_VIEW_CELLS);

  /* The digits from 6 up are also colours of puyos. */
  if (!pg_block_has_any(block, has_telling_symbols(block) ? PG_DIGITS : "012345"))
    return FALSE;
  if (has_telling_symbols(block) && is_large)
    return TRUE;
  if (!pg_block_is_all(block, PG_VIEW_CELLS))
    return FALSE;
  if (count_cells(block, PG_COVERED_SPELLINGS) > 1 && block->height > 1 && self->is_alone)
    return TRUE;
  if (has_faults(block))
    return FALSE;
  return pg_block_has_any(block, PG_COVERED_SPELLINGS PG_FLAG_SPELLINGS PG_BLANK_SPELLINGS) &&
         pg_block_has_any(block, "12345678") && pg_view_is_plausible(&self->view) &&
         (is_large || !block->holds['.']);
}

/* Dots among numbers are also the safe cells of a layout, or the zeros beside flags. */
static gboolean
has_unclear_dots(const Candidate *self)
{
  const PgBlock *block = &self->block;

  return !is_chosen(self) && !self->has_total && block->holds['.'] &&
         !pg_block_has_squares(block) && self->view.symbols['.'] == 'H' &&
         !(block->holds['0'] && pg_block_has_any(block, PG_FLAG_SPELLINGS));
}

static void
mark_rows(PgLines *lines, PgLine *first, const Candidate *self, GString *row)
{
  PgLineFlags flags =
      PG_LINE_POSITION | PG_LINE_CELLS | (has_unclear_dots(self) ? PG_LINE_UNCLEAR_DOTS : 0);

  if (self->has_header)
    first[-1].flags |= PG_LINE_DIMENSIONS | PG_LINE_MARKUP;
  for (PgLine *line = first; line <= pg_block_last(&self->block); line++) {
    g_string_truncate(row, 0);
    for (gsize x = 0; x < line->length; x++)
      g_string_append_c(row,
                        line->text[x] == ' ' ? ' ' : self->view.symbols[(guchar)line->text[x]]);
    pg_lines_rewrite(lines, line, row);
    line->flags = (line->flags & ~PG_LINE_BARE) | flags;
  }
}

static gboolean
mark_if_position(PgLines *lines, PgLine *first, Candidate *self, GString *row)
{
  PgDimensions header;
  gboolean is_clear = pg_view_init(&self->view, &self->block);

  self->has_header = pg_line_read_dimensions(first - 1, &header);
  self->has_total = self->has_header && header.has_mines;
  if (!is_position(self))
    return FALSE;

  if (self->has_total) {
    self->view.symbols['I'] = 'H';
    self->view.symbols['O'] = 'F';
  }
  if (!is_clear)
    pg_lines_set_fault(lines, first,
                       _("It is unclear which cells of this position are covered; write “H” for a "
                         "covered cell and “0” for an opened one without a number"));
  mark_rows(lines, first, self, row);
  return TRUE;
}

/* A position has a number in a row or in its header. Emoji that only positions use are still
 * characters beyond ASCII here, or names between colons. */
gboolean
pg_lines_may_hold_positions(const PgLines *lines)
{
  for (const PgLine *line = lines->begin; line < lines->end; line++) {
    PgSpan text = pg_line_span(line);

    if ((line->flags & (PG_LINE_BARE | PG_LINE_SPOILERS)) || line->length < 2 ||
        !pg_span_has_any(text, PG_DIGITS) || pg_line_read_pair(line, NULL, NULL))
      continue;
    if (pg_span_has_any(text, ":") || !pg_has_word(text))
      return TRUE;
  }
  return FALSE;
}

gboolean
pg_mark_positions(PgLines *lines, const PgKind *kind)
{
  g_autoptr(GString) row = g_string_new(NULL);
  gsize other_lines = count_other_lines(lines->begin, lines->end);
  gboolean found = FALSE;

  for (PgLine *line = lines->begin; line < lines->end; line++) {
    gboolean under_header = pg_line_read_dimensions(line - 1, &(PgDimensions){0});

    if (!could_be_row(line, under_header || line[1].gap == PG_GAP_BREAK ? line : line + 1))
      continue;

    gsize height = count_rows(line);
    Candidate candidate = {.kind = kind,
                           .is_alone = count_other_lines(line, line + height) == other_lines};
    pg_block_init(&candidate.block, line, height);
    found |= mark_if_position(lines, line, &candidate, row);
    line += height - 1;
  }
  return found;
}
