#include "kinds/mines/logic/words.h"

#include "base/words.h"
#include "kinds/mines/logic/layouts.h"

#include <glib/gi18n.h>

/* Frees both sentences, and returns them joined. */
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
  if (number == 0) {
    return g_strdup_printf(ngettext("No mine touches the 0, so %u cell is safe",
                                    "No mine touches the 0, so %u cells are safe", safe),
                           safe);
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

static char *
phrase_pair(guint heavy, guint light, guint safe, guint mines)
{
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
  switch (argument->reason) {
  case PG_REASON_NUMBER:
    return phrase_number(argument->heavy, argument->safe, argument->mines);
  case PG_REASON_PAIR:
    return phrase_pair(argument->heavy, argument->light, argument->safe, argument->mines);
  case PG_REASON_CONTRADICTION:
    return phrase_contradiction(argument->n_numbers, argument->mines > 0);
  case PG_REASON_TOTAL:
    return phrase_total(argument->mines_left, argument->safe, argument->mines);
  case PG_REASON_START:
  default:
    g_assert_not_reached();
  }
}

const char *
pg_level_phrase(PgReason level)
{
  static const char *const phrases[] = {
      [PG_REASON_NUMBER] = N_("Level 1: one number at a time."),
      [PG_REASON_PAIR] = N_("Level 2: two numbers together."),
      [PG_REASON_CONTRADICTION] = N_("Level 3: three or more numbers."),
      [PG_REASON_TOTAL] = N_("Level 4: the mine total too."),
  };

  return _(phrases[level]);
}

char *
pg_chance_phrase(double chance)
{
  if (pg_chance_is_certain(chance))
    return g_strdup(chance == 0 ? _("certainly safe") : _("certainly a mine"));
  /* Rounding must not promise a certainty. */
  if (chance < 0.0001)
    return g_strdup_printf(_("less than a %.4g%% chance of a mine"), 0.01);
  if (chance > 0.9999)
    return g_strdup_printf(_("more than a %.4g%% chance of a mine"), 99.99);
  return g_strdup_printf(_("%.4g%% chance of a mine"), 100 * chance);
}
