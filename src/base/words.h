/* Numbers and texts as people read them. Judge output and JSON never use these functions. */
#pragma once

#include <glib.h>

typedef struct {
  char text[48];
} PgNumeral;

/* With the locale's digit grouping. Returned by value, so `pg_numeral(n).text` can be an argument
 * of a printf call and needs no freeing. */
PgNumeral pg_numeral(gint64 number);

/* `text` on one line, and cut with an ellipsis if it has over `max_characters`. */
char *pg_text_shorten(const char *text, int max_characters);

/* Replaces `*text`, which may be NULL, with itself and then `sentence`. */
void pg_add_sentence(char **text, const char *sentence);

/* Sets the locale and binds the translations: the installed ones, or those in $POPGRID_LOCALE_DIR.
 * Call it first in main(). */
void pg_words_init(void);

/* From here on, words and numbers are the same in every locale. No other thread may be running. */
void pg_words_use_english(void);

/* Whether the user's region prints on US Letter rather than on A4. */
gboolean pg_locale_has_letter_paper(void);
