#include "kinds/mines/logic/arguments.h"

#include "base/words.h"
#include "kinds/mines/around.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static PgSpot
read_cell(const PgGrid *grid, guint32 cell)
{
  PgPoint point = pg_proof_point(grid, cell);
  PgMinesStrip strip = pg_mines_strip(grid, point.y);
  PgSpot spot;

  pg_mines_strip_read(&strip, point.x, &spot);
  return spot;
}

static gboolean
are_neighbours(const PgGrid *grid, guint32 a, guint32 b)
{
  PgPoint p = pg_proof_point(grid, a);
  PgPoint q = pg_proof_point(grid, b);

  return abs(p.x - q.x) <= 1 && abs(p.y - q.y) <= 1;
}

/* Takes over both. */
static char *
join(char *first, char *second)
{
  /* Translators: joins two sentences of a caption, which has no full stop at its end. */
  char *both = g_strdup_printf(C_("two sentences", "%s. %s"), first, second);

  g_free(first);
  g_free(second);
  return both;
}

static char *
phrase_number(guint number, guint safe, guint mines)
{
  if (mines > 0) {
    return g_strdup_printf(ngettext("The %u needs every covered neighbour, so %u cell is a mine",
                                    "The %u needs every covered neighbour, so %u cells are mines",
                                    mines),
                           number, mines);
  }
  if (number == 1) {
    return g_strdup_printf(ngettext("The 1 has its mine, so %u cell is safe",
                                    "The 1 has its mine, so %u cells are safe", safe),
                           safe);
  }
  if (number == 2) {
    return g_strdup_printf(ngettext("The 2 has both its mines, so %u cell is safe",
                                    "The 2 has both its mines, so %u cells are safe", safe),
                           safe);
  }
  return g_strdup_printf(ngettext("The %u has all its mines, so %u cell is safe",
                                  "The %u has all its mines, so %u cells are safe", safe),
                         number, safe);
}

/* The cells that only one number touches are mines, and those of the other are safe. */
static char *
phrase_pair(const PgArgument *argument, guint safe, guint mines)
{
  const PgGrid *grid = argument->grid;
  gboolean is_mine = read_cell(grid, argument->deduced[0]).cell != PG_CELL_EMPTY;
  int heavy_index = are_neighbours(grid, argument->deduced[0], argument->numbers[1]) == is_mine;
  guint heavy = read_cell(grid, argument->numbers[heavy_index]).around;
  guint light = read_cell(grid, argument->numbers[1 - heavy_index]).around;
  char *text;

  if (mines == 0) {
    return g_strdup_printf(
        ngettext("Whatever completes the %u also completes the %u, so %u cell is safe",
                 "Whatever completes the %u also completes the %u, so %u cells are safe", safe),
        heavy, light, safe);
  }
  text = g_strdup_printf(
      ngettext("The %u needs more mines than it can share with the %u, so %u cell is a mine",
               "The %u needs more mines than it can share with the %u, so %u cells are mines",
               mines),
      heavy, light, mines);
  if (safe == 0)
    return text;
  return join(text, g_strdup_printf(
                        ngettext("What they share completes the %u, so %u cell is safe",
                                 "What they share completes the %u, so %u cells are safe", safe),
                        light, safe));
}

static char *
phrase_contradiction(guint n_numbers, gboolean is_mine)
{
  if (is_mine) {
    return g_strdup_printf(ngettext("This cell is a mine, or else %s number cannot be right",
                                    "This cell is a mine, or else these %s numbers cannot agree",
                                    n_numbers),
                           pg_numeral(n_numbers).text);
  }
  return g_strdup_printf(ngettext("This cell is safe, or else %s number cannot be right",
                                  "This cell is safe, or else these %s numbers cannot agree",
                                  n_numbers),
                         pg_numeral(n_numbers).text);
}

static char *
phrase_total(guint mines_left, guint safe, guint mines)
{
  char *text;

  if (mines_left == 0) {
    return g_strdup_printf(ngettext("No mine is left, so %s cell is safe",
                                    "No mine is left, so %s cells are safe", safe),
                           pg_numeral(safe).text);
  }
  text = g_strdup_printf(ngettext("%s mine is left", "%s mines are left", mines_left),
                         pg_numeral(mines_left).text);
  if (safe > 0) {
    text =
        join(text, g_strdup_printf(ngettext("In every layout that fits, %s cell is safe",
                                            "In every layout that fits, %s cells are safe", safe),
                                   pg_numeral(safe).text));
  }
  if (mines > 0) {
    text =
        join(text, g_strdup_printf(ngettext("In every layout that fits, %s cell is a mine",
                                            "In every layout that fits, %s cells are mines", mines),
                                   pg_numeral(mines).text));
  }
  return text;
}

char *
pg_argument_phrase(const PgArgument *argument)
{
  PgPoint first = pg_proof_point(argument->grid, argument->deduced[0]);
  guint mines = 0;
  guint safe;

  for (guint i = 0; i < argument->n_deduced; i++)
    mines += read_cell(argument->grid, argument->deduced[i]).cell;
  safe = argument->n_deduced - mines;

  switch (argument->reason) {
  case PG_REASON_START:
    return g_strdup_printf(_("Start at row %d, column %d"), first.y + 1, first.x + 1);
  case PG_REASON_NUMBER:
    return phrase_number(read_cell(argument->grid, argument->numbers[0]).around, safe, mines);
  case PG_REASON_PAIR:
    return phrase_pair(argument, safe, mines);
  case PG_REASON_CONTRADICTION:
    return phrase_contradiction(argument->n_numbers, mines > 0);
  case PG_REASON_TOTAL:
  default:
    return phrase_total(argument->mines_left, safe, mines);
  }
}
