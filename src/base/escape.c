#include "base/escape.h"

#include <string.h>

/* Unicode's Bidi_Control characters reorder a line, and its two separators break one. */
static gboolean
changes_layout(gunichar letter)
{
  return letter == 0x061c || letter == 0x200e || letter == 0x200f ||
         (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

void
pg_append_escaped(GString *output, const char *text, gssize length, const char *kept)
{
  const char *end = text + (length < 0 ? strlen(text) : (gsize)length);

  while (text < end) {
    gunichar letter = g_utf8_get_char_validated(text, end - text);
    gboolean is_valid = g_unichar_validate(letter);
    const char *next = is_valid ? g_utf8_next_char(text) : text + 1;

    /* The form with "u" is JSON's, and covers all that JSON may leave raw, so JSON stays valid. */
    if (!is_valid || (letter < ' ' && (letter == 0 || strchr(kept, *text) == NULL)))
      g_string_append_printf(output, "\\x%02x", (guchar)*text);
    else if (letter >= ' ' && (g_unichar_iscntrl(letter) || changes_layout(letter)))
      g_string_append_printf(output, "\\u%04x", letter);
    else
      g_string_append_len(output, text, next - text);
    text = next;
  }
}
