#include "kinds/mines/repair/words.h"

#include "base/words.h"

#include <glib/gi18n.h>

static char *
phrase_clicks(const PgRepair *repair)
{
  PgNumeral clicks = pg_numeral(repair->clicks), old_clicks = pg_numeral(repair->old_clicks);

  if (!pg_repair_has_its_clicks(repair))
    return g_strdup_printf(_("The 3BV was not reached: the nearest found is %s."), clicks.text);
  if (repair->clicks == repair->old_clicks)
    return g_strdup_printf(_("The 3BV stays at %s."), clicks.text);
  return g_strdup_printf(_("The 3BV goes from %s to %s."), old_clicks.text, clicks.text);
}

static const char *
phrase_guesses(const PgRepair *repair)
{
  if (repair->needs_no_guess)
    return _("No guess is needed from the start.");
  return repair->finished ? _("No way was found to do without a guess.")
                          : _("A guess may be needed.");
}

char *
pg_repair_phrase_outcome(const PgRepair *repair)
{
  g_autofree char *clicks = phrase_clicks(repair);
  char *text = repair->sought_no_guess ? g_strdup(phrase_guesses(repair)) : NULL;

  pg_add_sentence(&text, clicks);
  return text;
}
