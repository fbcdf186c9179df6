/* The input of the Minesweeper judges: the number of cases, then for each the side of a square
 * board and its rows. The headers say where a board ends, so blank lines mean nothing. */
#include "formats/text.h"

#include "core/error.h"
#include "formats/cells.h"
#include "mines/mines.h"

#include <glib/gi18n.h>

/* 6 to 9 are also Puyo colours. A field's row of them is larger than any count that is allowed. */
gboolean
pg_text_has_cases(const PgLine *first)
{
  PgAlphabet puyo;
  guint count;

  pg_alphabet_init(&puyo, &pg_puyo_kind);
  return pg_line_read_number(first, &count) &&
         (first->length < PG_PUYO_WIDTH ||
          pg_alphabet_span(&puyo, first->text, first->length) < first->length);
}

/* Whether the board that ends at `last` seems to go on. */
static gboolean
find_extra_row(const PgAlphabet *alphabet, const PgLine *last, PgLine *extra)
{
  *extra = *last;
  return pg_line_next(extra) && extra->gap <= last->gap && extra->length == last->length &&
         pg_alphabet_span(alphabet, extra->text, extra->length) == extra->length;
}

static gboolean
read_rows(const PgAlphabet *alphabet, PgLine *line, PgGrid *grid, GError **error)
{
  guint header = line->number;
  guint number;
  PgLine extra;

  for (int y = 0; y < grid->height; y++) {
    if (!pg_line_next(line) || (y > 0 && pg_line_read_number(line, &number)))
      return pg_fail(error, PG_ERROR_INVALID, header,
                     ngettext("This line promises %d row, but the board has %d",
                              "This line promises %d rows, but the board has %d", grid->height),
                     grid->height, y);
    if (!pg_alphabet_read_row(alphabet, line->text, line->length, grid->width, grid, y, error))
      return pg_fail_at(error, line->number);
  }
  if (find_extra_row(alphabet, line, &extra))
    return pg_fail(error, PG_ERROR_INVALID, extra.number,
                   _("The board has more rows than line %u promises"), header);
  return TRUE;
}

/* `line` moves from the header of the case to its last row. */
static gboolean
read_case(PgIntake *intake, const PgAlphabet *alphabet, PgLine *line, GError **error)
{
  guint header = line->number;
  guint side;

  if (!pg_line_read_number(line, &side) || side == 0)
    return pg_fail(error, PG_ERROR_INVALID, header,
                   _("The size of case %u was expected here, as one number above 0"),
                   intake->reading->collection->puzzles->len + 1);

  g_autoptr(PgGrid) grid = pg_intake_new_grid(intake, alphabet->kind, side, side, error);
  if (grid == NULL || !read_rows(alphabet, line, grid, error))
    return pg_fail_at(error, header);

  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(alphabet->kind, grid, NULL);
  return pg_intake_add(intake, puzzle, line->rest, error) || pg_fail_at(error, header);
}

static void
skip_rest(const PgIntake *intake, PgLine line)
{
  if (!pg_line_next(&line))
    return;

  guint first = line.number;
  while (pg_line_next(&line))
    continue;
  if (line.number == first)
    pg_intake_note(intake, first, _("Ignored line %u, which follows the last case"), first);
  else
    pg_intake_note(intake, first, _("Ignored lines %u-%u, which follow the last case"), first,
                   line.number);
}

gboolean
pg_text_read_cases(PgIntake *intake, const PgLine *first, GError **error)
{
  PgLine line = *first;
  PgAlphabet alphabet;
  guint count = 0;

  pg_line_read_number(first, &count);
  if (count == 0)
    return pg_fail(error, PG_ERROR_INVALID, first->number,
                   _("No board was found: this line says that there are 0 cases"));
  if (!pg_budget_check(&(PgBudget){.puzzles = count}, error))
    return pg_fail_at(error, first->number);

  pg_alphabet_init(&alphabet, &pg_mines_kind);
  for (guint found = 0; found < count; found++) {
    if (!pg_line_next(&line))
      return pg_fail(error, PG_ERROR_INVALID, first->number,
                     ngettext("This line promises %u case, but the text has %u",
                              "This line promises %u cases, but the text has %u", count),
                     count, found);
    if (!read_case(intake, &alphabet, &line, error))
      return FALSE;
  }
  skip_rest(intake, line);
  return TRUE;
}
