/* From a block to puzzles: its cells give its kind, and its size gives Puyo rules. */
#include "formats/text-reader.h"

#include "core/error.h"
#include "mines/mines.h"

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

static void
add_spellings(PgAlphabet *alphabet, const char *spellings, char symbol)
{
  for (const char *c = spellings; *c != '\0'; c++)
    alphabet->cells[(guchar)*c] = alphabet->cells[(guchar)symbol];
}

void
pg_text_reader_init(PgTextReader *reader, PgIntake *intake)
{
  *reader = (PgTextReader){intake};
  pg_alphabet_init(&reader->mines, &pg_mines_kind);
  add_spellings(&reader->mines, "XMxm", '*');
  add_spellings(&reader->mines, "Ee" PG_DIGITS, '.');

  pg_alphabet_init(&reader->puyo, &pg_puyo_kind);
  add_spellings(&reader->puyo, "Oo@", '#');
  for (const char *c = "RGBYP"; *c != '\0'; c++)
    reader->puyo.cells[(guchar)g_ascii_tolower(*c)] = reader->puyo.cells[(guchar)*c];
}

/* Each row votes with its first cell that only one kind has, so that one stray character cannot
 * change the kind and send the error to a line that is sound. NULL if no row has such a cell. */
static const PgKind *
vote_on_kind(const PgTextReader *reader, const PgBlock *block)
{
  /* Enough to outvote a few slips, and spares a pass over a long input. */
  const gsize quorum = 8;
  gsize for_mines = 0, for_puyo = 0;
  PgLine line = block->first;

  /* No plain row votes for mines, and the bottom one is seldom empty. */
  if (block->plain && memcmp(block->last.text, "......", PG_PUYO_WIDTH) != 0)
    return &pg_puyo_kind;

  for (gsize y = 0; y < block->height && MAX(for_mines, for_puyo) < quorum;
       y++, pg_line_next(&line)) {
    for (gsize x = 0; x < line.length; x++) {
      guchar c = line.text[x];
      gboolean mines = reader->mines.cells[c] != 0, puyo = reader->puyo.cells[c] != 0;
      if (mines != puyo && !g_ascii_isdigit(c)) {
        for_mines += mines;
        for_puyo += puyo;
        break;
      }
    }
  }
  if (for_mines + for_puyo == 0)
    return NULL;
  return for_mines >= for_puyo ? &pg_mines_kind : &pg_puyo_kind;
}

static gboolean
holds(const PgBlock *block, char character)
{
  return memchr(block->first.text, character, block->last.rest - block->first.text) != NULL;
}

const PgKind *
pg_text_choose_kind(const PgTextReader *reader, const PgBlock *block)
{
  const PgKind *chosen = reader->intake->options->kind;
  const PgKind *voted = vote_on_kind(reader, block);

  if (block->pop > 0 || ((block->lettered || chosen == &pg_puyo_kind) && !holds(block, '*')))
    return &pg_puyo_kind;
  /* Square boards under a count of cases are the Minesweeper judges' input. */
  if (reader->intake->reading->format == &pg_format_swea && block->width == block->height)
    return &pg_mines_kind;
  if (voted != NULL || chosen != NULL)
    return voted != NULL ? voted : chosen;
  if (!holds(block, '.'))
    return NULL;
  /* High counts without a mine are colours. */
  if (!pg_block_is_all(block, "."))
    return pg_block_is_all(block, PG_PUYO_CELLS) ? &pg_puyo_kind : &pg_mines_kind;
  if ((reader->previous == &pg_puyo_kind && !block->sized) ||
      is_field(block->width, block->height, PG_PUYO_CLASSIC_HEIGHT))
    return &pg_puyo_kind;
  return &pg_mines_kind;
}

static void
assume(PgAssumption *assumption, guint line)
{
  if (assumption->fields++ == 0)
    assumption->first_line = line;
}

/* Gives each other letter in the rows from `line` on a colour that they do not use. */
static gboolean
add_letters(PgTextReader *reader, PgAlphabet *alphabet, PgLine line, gsize rows, GError **error)
{
  gboolean used[PG_PUYO_N_CELLS + 1] = {FALSE};
  char others['z' - 'a' + 2] = "";
  guint first_line = line.number;

  for (gsize y = 0; y < rows; y++, pg_line_next(&line)) {
    for (gsize x = 0; x < line.length; x++) {
      char c = g_ascii_toupper(line.text[x]);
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
      return pg_fail(error, PG_ERROR_LIMIT, first_line,
                     _("This field has more than the limit of nine colours"));
    add_spellings(alphabet, (char[]){*c, g_ascii_tolower(*c), '\0'}, pg_puyo_kind.symbols[color]);
  }
  if (*others != '\0')
    assume(&reader->lettered, first_line);
  return TRUE;
}

/* read_rows() for plain rows, which need no checks. */
static void
copy_plain_rows(const PgAlphabet *alphabet, PgLine *line, PgGrid *grid, int top)
{
  PgLine row = *line;
  PgCell *cells = pg_grid_edit_row(grid, top);

  for (int y = top + 1;; y++, pg_line_step(&row)) {
#pragma GCC unroll 6
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      cells[x] = alphabet->cells[(guchar)row.text[x]] - 1;
    if (y == grid->height)
      break;
    cells = y % PG_GRID_BAND_ROWS == 0 ? pg_grid_edit_row(grid, y) : cells + grid->stride;
  }
  *line = row;
  pg_line_next(line);
}

/* Fills the grid from row `top` down, and moves `line` past those rows. */
static gboolean
read_rows(const PgAlphabet *alphabet, const PgBlock *block, PgLine *line, PgGrid *grid, int top,
          GError **error)
{
  if (block->plain && alphabet->kind == &pg_puyo_kind) {
    copy_plain_rows(alphabet, line, grid, top);
    return TRUE;
  }
  for (int y = top; y < grid->height; y++, pg_line_next(line)) {
    if (!pg_alphabet_read_row(alphabet, line->text, line->length, (int)block->width, grid, y,
                              error))
      return pg_fail_at(error, line->number);
  }
  return TRUE;
}

/* Reads one puzzle from `line` on, and leaves `line` on the row after it. */
static gboolean
read_puzzle(PgTextReader *reader, const PgAlphabet *alphabet, const Layout *layout,
            const PgBlock *block, PgLine *line, GError **error)
{
  guint first_line = line->number;
  g_autoptr(PgGrid) grid =
      pg_intake_new_grid(reader->intake, alphabet->kind, layout->width, layout->height, error);

  if (grid == NULL)
    return pg_fail_at(error, first_line);
  if (!read_rows(alphabet, block, line, grid, grid->height - (int)layout->rows_each, error))
    return FALSE;

  if (layout->height != layout->rows_each || layout->width != block->width)
    assume(&reader->padded, first_line);
  if (layout->rules.fall_first && reader->intake->options->rules == PG_RULES_FROM_TEXT)
    assume(&reader->tsu, first_line);

  /* A classic field needs no details, and a judge's file may have thousands. */
  gboolean has_rules =
      alphabet->kind == &pg_puyo_kind && !pg_puyo_rules_equal(layout->rules, PG_PUYO_CLASSIC);
  g_autoptr(PgPuzzle) puzzle =
      has_rules ? pg_puyo_new(grid, layout->rules) : pg_puzzle_new(alphabet->kind, grid, NULL);
  return pg_intake_add(reader->intake, puzzle, line->text, error) || pg_fail_at(error, first_line);
}

static gboolean
read_fields(PgTextReader *reader, const PgBlock *block, GError **error)
{
  gboolean told = reader->intake->options->kind == &pg_puyo_kind;
  Layout layout = lay_out_fields(block, reader->intake->options->rules);
  PgLine line = block->first;

  for (gsize row = 0; row < block->height; row += layout.rows_each) {
    PgAlphabet alphabet = reader->puyo;

    for (int digit = 0; (told || block->pop > 0) && digit <= PG_PUYO_PURPLE; digit++)
      alphabet.cells['0' + digit] = digit + 1;
    if ((told || block->lettered) && block->pop == 0 &&
        !add_letters(reader, &alphabet, line, layout.rows_each, error))
      return FALSE;
    if (!read_puzzle(reader, &alphabet, &layout, block, &line, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_text_read_block(PgTextReader *reader, const PgBlock *block, GError **error)
{
  const PgKind *kind = pg_text_choose_kind(reader, block);
  Layout whole = {block->height, block->width, block->height};
  PgLine line = block->first;

  if (kind == NULL && pg_block_is_all(block, PG_DIGITS))
    return pg_fail(error, PG_ERROR_AMBIGUOUS, line.number,
                   _("A grid of digits could be a Minesweeper board or a Puyo field"));
  reader->previous = kind;
  if (kind == &pg_puyo_kind)
    return read_fields(reader, block, error);
  return read_puzzle(reader, &reader->mines, &whole, block, &line, error);
}

void
pg_text_note_assumptions(const PgTextReader *reader)
{
  if (reader->padded.fields > 0)
    pg_intake_note(
        reader->intake, reader->padded.first_line,
        ngettext("%u field was filled out to full size, with its cells at the bottom left",
                 "%u fields were filled out to full size, with their cells at the bottom left",
                 reader->padded.fields),
        reader->padded.fields);
  if (reader->tsu.fields > 0)
    pg_intake_note(reader->intake, reader->tsu.first_line,
                   ngettext("%u field has 13 rows and was given the Tsu rules",
                            "%u fields have 13 rows and were given the Tsu rules",
                            reader->tsu.fields),
                   reader->tsu.fields);
  if (reader->lettered.fields > 0)
    pg_intake_note(reader->intake, reader->lettered.first_line,
                   ngettext("%u field has other letters, which were read as further colours",
                            "%u fields have other letters, which were read as further colours",
                            reader->lettered.fields),
                   reader->lettered.fields);
}
