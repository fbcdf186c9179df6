#include "base/words.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

PgNumeral
pg_numeral(gint64 number)
{
  PgNumeral numeral;

  g_snprintf(numeral.text, sizeof numeral.text, "%'" G_GINT64_FORMAT, number);
  return numeral;
}

void
pg_words_init(void)
{
  const char *folder = g_getenv("POPGRID_LOCALE_DIR");

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, folder != NULL ? folder : PG_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

void
pg_words_use_english(void)
{
  setlocale(LC_MESSAGES, "C");
  setlocale(LC_NUMERIC, "C");
}
