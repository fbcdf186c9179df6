#include "base/words.h"

#include <glib/gi18n.h>

/* These characters would break the line, or cannot be written in XML. */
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
pg_add_sentence(char **text, const char *sentence)
{
  g_autofree char *before = *text;

  /* Translators: this joins two sentences. */
  *text = before != NULL ? g_strdup_printf(C_("sentences", "%s %s"), before, sentence)
                         : g_strdup(sentence);
}
