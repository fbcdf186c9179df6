/* Boards without headers: the cells of a block give its kind, and its size gives Puyo rules. */
#include "formats/text.h"

#include "core/error.h"
#include "formats/cells.h"
#include "mines/mines.h"

#include <glib/gi18n.h>

/* Something that was assumed, noted once however many fields it touches. */
typedef struct {
  guint first_line, fields;
} Assumption;

typedef struct {
  PgIntake *intake;
  PgAlphabet mines, puyo;
  const PgAlphabet *previous;
  Assumption padded, tsu;
} Reader;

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

PgPuyoRules
pg_text_implied_rules(gsize width, gsize height)
{
  return is_field(width, height, PG_PUYO_TSU_HEIGHT) ? PG_PUYO_TSU : PG_PUYO_CLASSIC;
}

static Layout
lay_out_fields(const PgBlock *block, PgRulesChoice choice)
{
  gsize usual_height = choice == PG_RULES_TSU ? PG_PUYO_TSU_HEIGHT : PG_PUYO_CLASSIC_HEIGHT;
  gsize rows = block->height;

  if (block->width == PG_PUYO_WIDTH && rows % usual_height == 0)
    rows = usual_height;
  else if (block->width == PG_PUYO_WIDTH && rows % PG_PUYO_CLASSIC_HEIGHT == 0)
    rows = PG_PUYO_CLASSIC_HEIGHT;

  Layout layout = {rows, block->width, rows, pg_text_implied_rules(block->width, rows)};
  if (choice != PG_RULES_FROM_TEXT)
    layout.rules = choice == PG_RULES_TSU ? PG_PUYO_TSU : PG_PUYO_CLASSIC;
  if (block->width <= PG_PUYO_WIDTH && rows <= usual_height) {
    layout.width = PG_PUYO_WIDTH;
    layout.height = usual_height;
  }
  layout.height = MAX(layout.height, (gsize)layout.rules.hidden_rows + 1);
  return layout;
}

/* Each row votes with its first piece, so that one stray character cannot change the kind and
 * send the error to a line that is sound. NULL if no row has a piece. */
static const PgAlphabet *
vote_on_kind(const Reader *reader, const PgBlock *block)
{
  gsize for_mines = 0, for_puyo = 0;
  PgLine line = block->first;

  for (gsize y = 0; y < block->height; y++, pg_line_next(&line)) {
    gsize x = 0;
    while (x + 1 < line.length && line.text[x] == '.')
      x++;
    if (line.text[x] != '.') {
      for_mines += pg_alphabet_span(&reader->mines, line.text + x, 1);
      for_puyo += pg_alphabet_span(&reader->puyo, line.text + x, 1);
    }
  }
  if (for_mines + for_puyo == 0)
    return NULL;
  return for_mines >= for_puyo ? &reader->mines : &reader->puyo;
}

static const PgAlphabet *
choose_alphabet(const Reader *reader, const PgBlock *block)
{
  const PgAlphabet *voted = vote_on_kind(reader, block);
  const PgKind *chosen = reader->intake->options->kind;

  if (voted != NULL)
    return voted;
  if (chosen != NULL)
    return chosen == &pg_puyo_kind ? &reader->puyo : &reader->mines;
  if (reader->previous == &reader->puyo ||
      is_field(block->width, block->height, PG_PUYO_CLASSIC_HEIGHT))
    return &reader->puyo;
  return &reader->mines;
}

/* Some digits and signs are Puyo pieces, but a block of nothing else is far more likely an answer,
 * a header or a ruled line. Signs pass when they fill rows of a field's width. */
static gboolean
is_decoration(const PgBlock *block)
{
  gboolean field_shaped = block->width == PG_PUYO_WIDTH && block->height > 1;
  PgLine line = block->first;

  for (gsize y = 0; y < block->height; y++, pg_line_next(&line)) {
    for (gsize x = 0; x < line.length; x++) {
      char c = line.text[x];
      if (c == '.' || c == '*' || !(g_ascii_isdigit(c) || (g_ascii_ispunct(c) && !field_shaped)))
        return FALSE;
    }
  }
  return TRUE;
}

static void
assume(Assumption *assumption, guint line)
{
  if (assumption->fields++ == 0)
    assumption->first_line = line;
}

/* Whether half the line is cells. Of any other, an error about one character would mislead. */
static gboolean
resembles_row(const Reader *reader, const PgLine *line)
{
  gsize cells = 0;

  for (gsize x = 0; x < line->length; x++) {
    guchar c = line->text[x];
    cells += reader->mines.cells[c] != 0 || reader->puyo.cells[c] != 0;
  }
  return cells * 2 >= line->length;
}

static gboolean
refuse_row(const Reader *reader, const PgLine *line, GError **error)
{
  if (resembles_row(reader, line))
    return pg_fail_at(error, line->number);
  g_clear_error(error);
  return pg_fail(
      error, PG_ERROR_INVALID, line->number,
      _("This line is not a row of a board; only cells such as “..*” or “.RG” can be read"));
}

/* Reads one puzzle from `line` on, and leaves `line` on the row after it. */
static gboolean
read_puzzle(Reader *reader, const PgAlphabet *alphabet, const Layout *layout, gsize width,
            PgLine *line, GError **error)
{
  guint first_line = line->number;
  g_autoptr(PgGrid) grid =
      pg_intake_new_grid(reader->intake, alphabet->kind, layout->width, layout->height, error);

  if (grid == NULL)
    return pg_fail_at(error, first_line);
  for (int y = grid->height - (int)layout->rows_each; y < grid->height; y++, pg_line_next(line)) {
    if (!pg_alphabet_read_row(alphabet, line->text, line->length, (int)width, grid, y, error))
      return refuse_row(reader, line, error);
  }

  if (layout->height != layout->rows_each || layout->width != width)
    assume(&reader->padded, first_line);
  if (layout->rules.fall_first && reader->intake->options->rules == PG_RULES_FROM_TEXT)
    assume(&reader->tsu, first_line);

  g_autoptr(PgPuzzle) puzzle = alphabet == &reader->puyo
                                   ? pg_puyo_new(grid, layout->rules)
                                   : pg_puzzle_new(alphabet->kind, grid, NULL);
  return pg_intake_add(reader->intake, puzzle, line->text, error) || pg_fail_at(error, first_line);
}

static gboolean
read_block(Reader *reader, const PgBlock *block, GError **error)
{
  if (is_decoration(block))
    return pg_fail(error, PG_ERROR_INVALID, block->first.number,
                   _("A board was expected here, but there are only digits or signs"));

  const PgAlphabet *alphabet = choose_alphabet(reader, block);
  Layout layout = {block->height, block->width, block->height};
  PgLine line = block->first;

  if (alphabet == &reader->puyo)
    layout = lay_out_fields(block, reader->intake->options->rules);
  for (gsize row = 0; row < block->height; row += layout.rows_each) {
    if (!read_puzzle(reader, alphabet, &layout, block->width, &line, error))
      return FALSE;
  }
  reader->previous = alphabet;
  return TRUE;
}

static void
note_assumptions(const Reader *reader)
{
  if (reader->padded.fields > 0)
    pg_intake_note(reader->intake, reader->padded.first_line,
                   ngettext("%u small field was put at the bottom left of a full one",
                            "%u small fields were put at the bottom left of full ones",
                            reader->padded.fields),
                   reader->padded.fields);
  if (reader->tsu.fields > 0)
    pg_intake_note(reader->intake, reader->tsu.first_line,
                   ngettext("%u field has 13 rows and was given the Tsu rules",
                            "%u fields have 13 rows and were given the Tsu rules",
                            reader->tsu.fields),
                   reader->tsu.fields);
}

static gboolean
has_rows(const Reader *reader, PgLine line)
{
  do {
    if (resembles_row(reader, &line))
      return TRUE;
  } while (pg_line_next(&line));
  return FALSE;
}

gboolean
pg_text_read_boards(PgIntake *intake, const PgLine *first, GError **error)
{
  Reader reader = {intake};
  PgLine line = *first;

  pg_alphabet_init(&reader.mines, &pg_mines_kind);
  pg_alphabet_init(&reader.puyo, &pg_puyo_kind);
  if (!has_rows(&reader, line))
    return pg_fail(error, PG_ERROR_INVALID, line.number, _("No board was found in this text"));

  do {
    PgBlock block = pg_block_find(&line);
    if (!read_block(&reader, &block, error))
      return FALSE;
    line = block.last;
  } while (pg_line_next(&line));

  note_assumptions(&reader);
  return TRUE;
}
