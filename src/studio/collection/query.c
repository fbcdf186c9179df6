#include "studio/collection/query.h"

#include <string.h>

enum {
  TIMES_SIGN = 0xd7,
  FIRST_KATAKANA = 0x30a1,
  LAST_KATAKANA = 0x30f6,
  FIRST_HIRAGANA = 0x3041,
  /* Kana decompose into a letter and one of these two marks, which make it another letter. */
  VOICED_MARK = 0x3099,
  SEMI_VOICED_MARK = 0x309a,
};

typedef struct {
  char *word;
  char *unit;     /* The word that follows a bare number, or NULL. */
  char *neighbor; /* The unit, or else the word before a bare number; or NULL. */
  char *figure;   /* The two in the form of a figure, or NULL if the term finds no figures. */
  guint number;   /* The value of a bare number; otherwise 0. */
} Term;

struct PgQuery {
  GArray *terms;
};

static gboolean
is_digit(char character)
{
  return character >= '0' && character <= '9';
}

/* Hangul decomposes into its letters, so a syllable that is half typed already matches. */
static char *
fold_characters(const char *text)
{
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
  g_autofree char *caseless = g_utf8_casefold(decomposed, -1);
  GString *folded = g_string_new(NULL);

  for (const char *at = caseless; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    if (character == TIMES_SIGN)
      character = 'x';
    else if (character >= FIRST_KATAKANA && character <= LAST_KATAKANA)
      character -= FIRST_KATAKANA - FIRST_HIRAGANA;
    if (g_unichar_type(character) != G_UNICODE_NON_SPACING_MARK || character == VOICED_MARK ||
        character == SEMI_VOICED_MARK)
      g_string_append_unichar(folded, character);
  }
  return g_string_free(folded, FALSE);
}

/* Returns the length of what stands between the numbers of "9 x 9", or 0. */
static gsize
measure_times(const char *text)
{
  gsize length = strspn(text, " ");

  if (text[length] != 'x')
    return 0;
  length += 1 + strspn(text + length + 1, " ");
  return is_digit(text[length]) ? length : 0;
}

static gboolean
separates_thousands(const char *text)
{
  return (*text == ',' || *text == '.') && strspn(text + 1, "0123456789") == 3;
}

char *
pg_fold_text(const char *text)
{
  char *folded = fold_characters(text);
  char *end = folded;

  for (const char *at = folded; *at != '\0';) {
    gboolean in_number = end > folded && is_digit(end[-1]);
    gsize times = in_number ? measure_times(at) : 0;

    if (times > 0) {
      *end++ = 'x';
      at += times;
    } else if (in_number ? separates_thousands(at) : *at == '0' && is_digit(at[1])) {
      at++;
    } else {
      *end++ = *at++;
    }
  }
  *end = '\0';
  return folded;
}

/* Languages and people differ on whether a space follows a number, so a figure has none. */
char *
pg_fold_figure(const char *figure)
{
  char *folded = pg_fold_text(figure);
  char *end = folded;

  for (const char *at = folded; *at != '\0'; at++) {
    if (*at != ' ' || end == folded || !is_digit(end[-1]))
      *end++ = *at;
  }
  *end = '\0';
  return folded;
}

/* Returns the words of `text`, and each passage in quotation marks as one word. */
static GPtrArray *
split_words(const char *text)
{
  GPtrArray *words = g_ptr_array_new_with_free_func(g_free);

  while (*(text += strspn(text, " \t\n")) != '\0') {
    gboolean is_quoted = *text == '"';
    gsize length = strcspn(text += is_quoted, is_quoted ? "\"" : " \t\n");

    if (length > 0)
      g_ptr_array_add(words, g_strndup(text, length));
    text += length + (text[length] != '\0');
  }
  return words;
}

static void
clear_term(gpointer data)
{
  Term *term = data;

  g_free(term->word);
  g_free(term->unit);
  g_free(term->neighbor);
  g_free(term->figure);
}

PgQuery *
pg_query_new(const char *text)
{
  g_autofree char *folded = pg_fold_text(text);
  g_autoptr(GPtrArray) words = split_words(folded);
  gboolean has_number = strpbrk(folded, "0123456789") != NULL;

  if (words->len == 0)
    return NULL;

  PgQuery *query = g_new(PgQuery, 1);

  query->terms = g_array_new(FALSE, FALSE, sizeof(Term));
  g_array_set_clear_func(query->terms, clear_term);
  for (guint i = 0; i < words->len; i++) {
    const char *next = i + 1 < words->len ? words->pdata[i + 1] : NULL;
    Term term = {g_strdup(words->pdata[i])};
    guint64 number = 0;
    gboolean is_bare = g_ascii_string_to_unsigned(term.word, 10, 0, G_MAXUINT, &number, NULL);

    term.number = (guint)number;
    if (is_bare && next != NULL && !is_digit(*next)) {
      term.neighbor = g_strdup(next);
      term.unit = g_strdup(words->pdata[++i]);
      term.figure = g_strconcat(term.word, term.unit, NULL);
    } else if (is_bare ? words->len == 1 : has_number) {
      term.figure = pg_fold_figure(term.word);
    } else if (is_bare) {
      term.neighbor = g_strdup(i > 0 ? words->pdata[i - 1] : next);
    }
    g_array_append_val(query->terms, term);
  }
  return query;
}

void
pg_query_free(PgQuery *query)
{
  g_array_unref(query->terms);
  g_free(query);
}

/* Finds `word` where it does not begin or end within a number. */
static gboolean
contains(const char *text, const char *word)
{
  for (const char *at = strstr(text, word); at != NULL; at = strstr(at + 1, word)) {
    const char *end = at + strlen(word);

    if (!(at > text && is_digit(at[-1]) && is_digit(*at)) && !(is_digit(end[-1]) && is_digit(*end)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
contains_with_neighbor(const char *text, const Term *term)
{
  return contains(text, term->word) && (term->neighbor == NULL || contains(text, term->neighbor));
}

static gboolean
term_matches(const Term *term, const PgSearchable *puzzle)
{
  if (term->figure != NULL &&
      (contains(puzzle->figures[0], term->figure) || contains(puzzle->figures[1], term->figure)))
    return TRUE;
  if (contains_with_neighbor(puzzle->goal, term))
    return TRUE;
  if (term->unit != NULL && !contains(puzzle->texts, term->unit))
    return FALSE;
  return (term->number != 0 && term->number == puzzle->number) ||
         contains(puzzle->texts, term->word);
}

gboolean
pg_query_matches(const PgQuery *query, const PgSearchable *puzzle)
{
  for (guint i = 0; i < query->terms->len; i++) {
    if (!term_matches(&g_array_index(query->terms, Term, i), puzzle))
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_query_finds_word(const PgQuery *query, const char *text)
{
  g_autofree char *folded = pg_fold_text(text);

  for (guint i = 0; i < query->terms->len; i++) {
    if (contains_with_neighbor(folded, &g_array_index(query->terms, Term, i)))
      return TRUE;
  }
  return FALSE;
}
