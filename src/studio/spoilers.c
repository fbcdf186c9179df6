#include "studio/spoilers.h"

#include <pango/pango.h>
#include <string.h>

#define ELLIPSIS "…"

enum {
  MAX_SLIDE_CHARACTERS = 4000,
  MAX_UNBROKEN_CHARACTERS = 300,
};

char *
pg_notes_for_slide(const char *notes)
{
  GString *shown = g_string_new(NULL);

  for (int i = 0, run = 0; *notes != '\0' && i < MAX_SLIDE_CHARACTERS; i++) {
    gunichar letter = g_utf8_get_char(notes);

    /* Japanese has no spaces, but its commas and full stops are wide. */
    run = g_unichar_isspace(letter) || (g_unichar_ispunct(letter) && g_unichar_iswide(letter))
              ? 0
              : run + 1;
    if (run > MAX_UNBROKEN_CHARACTERS) {
      g_string_append_c(shown, '\n');
      run = 1;
    }
    g_string_append_unichar(shown, letter);
    notes = g_utf8_next_char(notes);
  }
  if (*notes != '\0')
    g_string_append(shown, ELLIPSIS);
  return g_string_free(shown, FALSE);
}

/* Matches a sentence that has every number and word of the headline. */
static GRegex *
spoiler_regex_new(const char *headline)
{
  g_autoptr(GRegex) parts = g_regex_new("(\\d+(?:\\D\\d{3})*)|\\p{L}+", 0, 0, NULL);
  g_autoptr(GString) pattern = g_string_new("\\A(?=.*\\d)");
  g_autoptr(GMatchInfo) match = NULL;

  for (g_regex_match(parts, headline != NULL ? headline : "", 0, &match);
       g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *part = g_match_info_fetch(match, 0);
    g_autofree char *escaped = g_regex_escape_string(part, -1);
    gboolean is_number = g_match_info_get_match_count(match) > 1;

    g_string_append_printf(pattern, is_number ? "(?=.*(?<!\\d)%s(?!\\d))" : "(?=.*%s)", escaped);
  }
  return g_regex_new(pattern->str, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
}

char *
pg_notes_without_answer(const char *notes, const char *headline)
{
  int length = (int)g_utf8_strlen(notes, -1);
  g_autofree PangoLogAttr *places = g_new0(PangoLogAttr, length + 1);
  g_autoptr(GRegex) spoiler = spoiler_regex_new(headline);
  GString *shown = g_string_new(NULL);
  const char *start = notes;
  const char *end = notes;

  pango_get_log_attrs(notes, -1, -1, pango_language_get_default(), places, length + 1);
  for (int i = 1; i <= length; i++) {
    end = g_utf8_next_char(end);
    if (i < length && !places[i].is_sentence_boundary)
      continue;

    g_autofree char *sentence = g_strndup(start, end - start);

    if (g_regex_match(spoiler, sentence, 0, NULL)) {
      /* The space or line break after the sentence stays. */
      start += strlen(g_strchomp(sentence));
      g_string_append(shown, ELLIPSIS);
    }
    g_string_append_len(shown, start, end - start);
    start = end;
  }
  return g_string_free(shown, FALSE);
}
