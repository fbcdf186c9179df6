#include "formats/text/boards.h"

#include "base/error.h"
#include "formats/position/total.h"
#include "formats/text/mines-cells.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

/* How the rows of a block become puzzles. */
typedef struct {
  gsize rows_each;
  gsize width, height; /* Of each grid. The rows go to its bottom left. */
  PgPuyoRules rules;
} Layout;

static gboolean
is_field(gsize width, gsize height, gsize field_height)
{
  return width == PG_PUYO_WIDTH && height == field_height;
}

/* Those of a field whose text says nothing but its size. */
static PgPuyoRules
implied_rules(gsize width, gsize height)
{
  return is_field(width, height, PG_PUYO_TSU_HEIGHT) ? PG_PUYO_TSU : PG_PUYO_CLASSIC;
}

static Layout
lay_out_fields(const PgBlock *block, PgRulesChoice choice)
{
  gsize usual_height = choice == PG_RULES_TSU ? PG_PUYO_TSU_HEIGHT : PG_PUYO_CLASSIC_HEIGHT;
  gsize rows = block->height;
  gboolean divisible = block->width == PG_PUYO_WIDTH && !block->sized;

  if (block->pop > 0)
    return (Layout){rows, block->width, rows, {.pop = (int)block->pop}};
  if (divisible && rows % usual_height == 0)
    rows = usual_height;
  else if (divisible && rows % PG_PUYO_CLASSIC_HEIGHT == 0)
    rows = PG_PUYO_CLASSIC_HEIGHT;

  Layout layout = {rows, block->width, rows, implied_rules(block->width, rows)};
  if (choice != PG_RULES_FROM_TEXT)
    layout.rules = choice == PG_RULES_TSU ? PG_PUYO_TSU : PG_PUYO_CLASSIC;
  if (block->width <= PG_PUYO_WIDTH && rows <= usual_height) {
    layout.width = PG_PUYO_WIDTH;
    layout.height = usual_height;
  }
  layout.height = MAX(layout.height, (gsize)layout.rules.hidden_rows + 1);
  return layout;
}

/* Each row votes with its first cell that only one kind has, so that one stray character cannot
 * change the kind and put the error on a valid line. Returns NULL if no row has such a cell. */
static const PgKind *
vote_on_kind(const PgBlock *block)
{
  const char *only_mines = "Ee" PG_MINE_SPELLINGS, *only_puyo = PG_PUYO_LETTERS PG_PUYO_SIGNS;
  gboolean has_mines = pg_block_has_any(block, only_mines);
  gssize lead_of_mines = 0;

  if (has_mines != pg_block_has_any(block, only_puyo))
    return has_mines ? &pg_mines_kind : &pg_puyo_kind;
  for (const PgLine *line = block->first; has_mines && line <= pg_block_last(block); line++) {
    for (gsize x = 0; x < line->length; x++) {
      int vote = pg_is_among(line->text[x], only_mines) - pg_is_among(line->text[x], only_puyo);

      lead_of_mines += vote;
      if (vote != 0)
        break;
    }
  }
  if (!has_mines)
    return NULL;
  return lead_of_mines >= 0 ? &pg_mines_kind : &pg_puyo_kind;
}

/* One symbol among dots or counts may be somebody's way to write a mine or a covered cell. */
static gboolean
has_one_puyo_symbol(const PgBlock *block)
{
  int symbols = 0;

  for (const char *c = PG_PUYO_LETTERS PG_PUYO_SIGNS; *c != '\0'; c++)
    symbols += block->holds[(guchar)*c];
  return symbols == 1;
}

static const PgKind *
choose_kind_of_empty_board(const PgBoardReader *self, const PgBlock *block)
{
  if ((self->previous == &pg_puyo_kind && !block->sized) ||
      is_field(block->width, block->height, PG_PUYO_CLASSIC_HEIGHT))
    return &pg_puyo_kind;
  return &pg_mines_kind;
}

static const PgKind *
choose_mines_or_puyo(const PgBoardReader *self, const PgBlock *block, const PgKind *chosen)
{
  const PgKind *voted = vote_on_kind(block);

  if (block->pop > 0 || ((block->lettered || chosen == &pg_puyo_kind) && !block->holds['*']))
    return &pg_puyo_kind;
  /* Square boards under a count of cases are the Minesweeper judges' input. */
  if ((self->reader->reading->format == &pg_format_swea && block->width == block->height) ||
      (block->flags & PG_LINE_SPOILERS) || pg_mines_block_is_leetcode(block))
    return &pg_mines_kind;
  if (voted == &pg_puyo_kind && has_one_puyo_symbol(block)) {
    if (chosen != NULL || pg_block_has_any(block, "12345"))
      return &pg_mines_kind;
    if (pg_block_is_all(block, ".#") && block->width != PG_PUYO_WIDTH)
      return NULL;
  }
  if (voted != NULL || chosen != NULL)
    return voted != NULL ? voted : chosen;
  if (pg_block_is_all(block, PG_DIGITS))
    return NULL;
  if (pg_block_is_all(block, "."))
    return choose_kind_of_empty_board(self, block);
  /* High counts without a mine are colours. */
  return pg_block_is_all(block, PG_PUYO_CELLS) ? &pg_puyo_kind : &pg_mines_kind;
}

const PgKind *
pg_board_reader_choose_kind(const PgBoardReader *self, const PgBlock *block)
{
  const PgKind *chosen = self->reader->options->kind;

  /* Whatever could be a position has been marked as one. */
  if (block->flags & PG_LINE_POSITION)
    return block->flags & PG_LINE_UNCLEAR_DOTS ? NULL : &pg_position_kind;
  return choose_mines_or_puyo(self, block, chosen != &pg_position_kind ? chosen : NULL);
}

static void
assume(PgAssumption *assumption, guint line)
{
  if (assumption->fields++ == 0)
    assumption->first_line = line;
}

/* Gives each other letter in some rows a colour that they do not use. */
static gboolean
add_letters(PgBoardReader *self, PgAlphabet *alphabet, const PgLine *first, gsize rows,
            GError **error)
{
  gboolean used[PG_PUYO_N_CELLS + 1] = {FALSE};
  char others['z' - 'a' + 2] = "";

  for (const PgLine *line = first; line < first + rows; line++) {
    for (gsize x = 0; x < line->length; x++) {
      char c = g_ascii_toupper(line->text[x]);
      used[alphabet->cells[(guchar)c]] = TRUE;
      if (alphabet->cells[(guchar)c] == 0 && g_ascii_isalpha(c) && !pg_is_among(c, others))
        others[strlen(others)] = c;
    }
  }

  int color = PG_PUYO_RED;
  for (const char *c = others; *c != '\0'; c++, color++) {
    while (color <= PG_PUYO_N_COLORS && used[color + 1])
      color++;
    if (color > PG_PUYO_N_COLORS)
      return pg_fail(error, PG_ERROR_LIMIT, first->number,
                     _("This field has more than the limit of nine colours"));
    pg_alphabet_add_spellings(alphabet, (char[]){*c, g_ascii_tolower(*c), '\0'},
                              pg_puyo_kind.symbols[color]);
  }
  if (*others != '\0')
    assume(&self->lettered, first->number);
  return TRUE;
}

/* The rows from `first` on, at the bottom left of a new grid. */
static PgGrid *
read_grid(const PgBoardReader *self, const PgAlphabet *alphabet, const Layout *layout, gsize width,
          const PgLine *first, GError **error)
{
  g_autoptr(PgGrid) grid =
      pg_reader_new_grid(self->reader, alphabet->kind, layout->width, layout->height, error);
  const PgLine *line = first;

  if (grid == NULL) {
    pg_fail_at(error, first->number);
    return NULL;
  }
  for (int y = grid->height - (int)layout->rows_each; y < grid->height; y++, line++) {
    if (!pg_alphabet_read_row(alphabet, line->text, line->length, (int)width, grid, y, error)) {
      pg_fail_at(error, line->number);
      return NULL;
    }
  }
  return g_steal_pointer(&grid);
}

static gboolean
add_puzzle(PgBoardReader *self, const PgPuzzle *puzzle, const PgLine *first, gsize rows,
           GError **error)
{
  PgReader *reader = self->reader;
  const PgLines *lines = self->lines;
  gint64 reached = (gint64)(reader->end - reader->start) * (first + rows - lines->begin) /
                   (lines->end - lines->begin);

  return pg_reader_add(reader, puzzle, reader->start + reached, error) ||
         pg_fail_at(error, first->number);
}

static gboolean
read_field(PgBoardReader *self, const PgAlphabet *alphabet, const Layout *layout, gsize width,
           const PgLine *first, GError **error)
{
  g_autoptr(PgGrid) grid = read_grid(self, alphabet, layout, width, first, error);

  if (grid == NULL)
    return FALSE;
  if (layout->height != layout->rows_each || layout->width != width)
    assume(&self->padded, first->number);
  if (layout->rules.fall_first && self->reader->options->rules == PG_RULES_FROM_TEXT)
    assume(&self->tsu, first->number);

  /* A classic field needs no details, and a text may have thousands. */
  g_autoptr(PgPuzzle) puzzle = pg_puyo_rules_equal(layout->rules, PG_PUYO_CLASSIC)
                                   ? pg_puzzle_new(&pg_puyo_kind, grid, NULL)
                                   : pg_puyo_new(grid, layout->rules);
  return add_puzzle(self, puzzle, first, layout->rows_each, error);
}

static gboolean
read_fields(PgBoardReader *self, const PgBlock *block, GError **error)
{
  gboolean told = self->reader->options->kind == &pg_puyo_kind;
  Layout layout = lay_out_fields(block, self->reader->options->rules);
  PgAlphabet usual;

  /* White circles among black squares are somebody's garbage, and blue squares their blue puyos. */
  if ((block->empty_symbols & (block->empty_symbols - 1)) != 0)
    return pg_fail(error, PG_ERROR_INVALID, block->first->number,
                   _("This field has two symbols for an empty cell, and one may be a piece; write "
                     "“.” for an empty cell and “#” for garbage"));

  pg_alphabet_init(&usual, &pg_puyo_kind);
  pg_alphabet_add_spellings(&usual, "Oo@", '#');
  for (const char *c = "RGBYP"; *c != '\0'; c++)
    pg_alphabet_add_spellings(&usual, (char[]){g_ascii_tolower(*c), '\0'}, *c);
  for (int digit = 0; (told || block->pop > 0) && digit <= PG_PUYO_PURPLE; digit++)
    usual.cells['0' + digit] = digit + 1;

  for (const PgLine *line = block->first; line <= pg_block_last(block); line += layout.rows_each) {
    PgAlphabet alphabet = usual;

    if ((told || block->lettered) && block->pop == 0 &&
        !add_letters(self, &alphabet, line, layout.rows_each, error))
      return FALSE;
    if (!read_field(self, &alphabet, &layout, block->width, line, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_mines_board(PgBoardReader *self, const PgBlock *block, GError **error)
{
  Layout whole = {block->height, block->width, block->height};
  PgAlphabet alphabet;

  if (!pg_mines_block_get_alphabet(block, &alphabet, error))
    return FALSE;

  g_autoptr(PgGrid) grid = read_grid(self, &alphabet, &whole, block->width, block->first, error);
  if (grid == NULL || !pg_mines_block_check_counts(block, error))
    return FALSE;

  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  return add_puzzle(self, puzzle, block->first, block->height, error);
}

static gboolean
read_position(PgBoardReader *self, const PgBlock *block, GError **error)
{
  Layout whole = {block->height, block->width, block->height};
  gboolean has_total = block->dimensions != NULL && block->dimensions->has_mines;
  PgAlphabet alphabet;

  pg_alphabet_init(&alphabet, &pg_position_kind);

  g_autoptr(PgGrid) grid = read_grid(self, &alphabet, &whole, block->width, block->first, error);
  if (grid == NULL)
    return FALSE;
  if (has_total && !pg_position_check_total(block->dimensions->mines, error))
    return pg_fail_at(error, block->first[-1].number);

  g_autoptr(PgPuzzle) puzzle =
      pg_position_new(grid, has_total ? (int)block->dimensions->mines : PG_NO_TOTAL);
  return add_puzzle(self, puzzle, block->first, block->height, error);
}

static const char *
describe_ambiguity(const PgBlock *block)
{
  if (block->flags & PG_LINE_UNCLEAR_DOTS)
    return _("The dots could be safe cells, or the covered cells of a game in progress");
  return block->holds['#'] ? _("“#” could be a mine or a garbage puyo")
                           : _("A grid of digits could be a Minesweeper board or a Puyo field");
}

gboolean
pg_board_reader_read(PgBoardReader *self, const PgBlock *block, GError **error)
{
  for (const PgLine *line = block->first; line <= pg_block_last(block); line++) {
    if (line->fault != 0)
      return pg_fail(error, PG_ERROR_INVALID, line->number, "%s",
                     pg_lines_get_fault(self->lines, line));
  }

  const PgKind *kind = pg_board_reader_choose_kind(self, block);
  if (kind == NULL)
    return pg_fail(error, PG_ERROR_AMBIGUOUS, block->first->number, "%s",
                   describe_ambiguity(block));
  self->previous = kind;
  if (kind == &pg_position_kind)
    return read_position(self, block, error);
  return kind == &pg_puyo_kind ? read_fields(self, block, error)
                               : read_mines_board(self, block, error);
}

void
pg_board_reader_note_assumptions(const PgBoardReader *self)
{
  if (self->padded.fields > 0)
    pg_reader_note(
        self->reader, self->padded.first_line,
        ngettext("%u field was filled out to full size, with its cells at the bottom left",
                 "%u fields were filled out to full size, with their cells at the bottom left",
                 self->padded.fields),
        self->padded.fields);
  if (self->tsu.fields > 0)
    pg_reader_note(self->reader, self->tsu.first_line,
                   ngettext("%u field has 13 rows and was given the Tsu rules",
                            "%u fields have 13 rows and were given the Tsu rules",
                            self->tsu.fields),
                   self->tsu.fields);
  if (self->lettered.fields > 0)
    pg_reader_note(self->reader, self->lettered.first_line,
                   ngettext("%u field has other letters, which were read as further colours",
                            "%u fields have other letters, which were read as further colours",
                            self->lettered.fields),
                   self->lettered.fields);
}
