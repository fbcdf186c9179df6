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

/* These would break the line, or XML has no way to write them. */
static gboolean
is_unprintable(gunichar character)
{
  return g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029 ||
         character == 0xfffe || character == 0xffff;
}

char *
pg_text_shorten(const char *text, int max_characters)
{
  GString *line = g_string_new(NULL);

  for (int i = 0; *text != '\0' && i < max_characters; i++, text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);

    g_string_append_unichar(line, is_unprintable(character) ? ' ' : character);
  }
  if (*text != '\0')
    g_string_append(line, "…");
  return g_string_free(line, FALSE);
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
