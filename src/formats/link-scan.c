#include "formats/link-scan.h"

#include <string.h>

#define ELLIPSIS "\xE2\x80\xA6"

/* How long `prefix` is if `text` starts with it, in either case; otherwise 0. */
static gsize
match(const char *text, const char *end, const char *prefix)
{
  gsize length = strlen(prefix);

  if (end - text < (gssize)length || g_ascii_strncasecmp(text, prefix, length) != 0)
    return 0;
  return length;
}

static gsize
match_scheme(const char *text, const char *end)
{
  if (text == end || g_ascii_tolower(*text) != 'h')
    return 0;
  return match(text, end, "https://") + match(text, end, "http://");
}

/* Space that is not ASCII, and the marks of order and direction that chat programs add. */
static gsize
match_wide_space(const char *text, const char *end)
{
  gunichar c = g_utf8_get_char_validated(text, end - text);

  if (!g_unichar_validate(c) || (!g_unichar_isspace(c) && g_unichar_type(c) != G_UNICODE_FORMAT))
    return 0;
  return g_utf8_next_char(text) - text;
}

static gboolean
is_link_character(char c)
{
  return g_ascii_isalnum(c) || (g_ascii_isgraph(c) && !pg_is_among(c, "<>\"'`|*{}"));
}

/* A bracket belongs to a link only if it opens there, as in "??(3,6)444". */
static const char *
find_word_end(const char *start, const char *end)
{
  const char *p = start;

  for (gsize depth = 0; p < end && is_link_character(*p); p++) {
    if (p > start && match_scheme(p, end) > 0)
      break;
    if (*p == '(' || *p == '[')
      depth++;
    else if ((*p == ')' || *p == ']') && depth-- == 0)
      break;
  }
  /* A full stop stays, because it is a cell in some links. */
  while (p > start + 1 && pg_is_among(p[-1], ",;:!(["))
    p--;
  return p;
}

/* A row of a board is a word, though it is all punctuation and may be quoted or in a table. Returns
 * `start` if it is not one. */
static const char *
find_row_end(const char *start, const char *end)
{
  const char *p = start;
  gboolean has_cell = FALSE;

  for (; p < end && (g_ascii_ispunct(*p) || pg_is_among(*p, " \t")); p++)
    has_cell |= pg_is_among(*p, ".*");
  return has_cell && (p == end || *p == '\n' || *p == '\r') ? p : start;
}

PgWord
pg_word_begin(const char *start, const char *end)
{
  return (PgWord){.text = start, .line = 1, .end = end};
}

gboolean
pg_word_next(PgWord *word)
{
  const char *end = word->end;
  const char *p = word->text + word->length;
  const char *after = NULL;
  gboolean starts_line = word->length == 0;

  while (p < end && !g_ascii_isalnum(*p) && !pg_is_among(*p, "?#%=")) {
    gsize blank = (guchar)*p < 0x80 ? 1 : match_wide_space(p, end);

    if (blank == 0)
      break;
    if (starts_line && g_ascii_ispunct(*p) && find_row_end(p, end) > p) {
      after = find_row_end(p, end);
      break;
    }
    starts_line = *p == '\n' || *p == '\r' || (starts_line && g_ascii_isspace(*p));
    word->line += *p == '\n' || (*p == '\r' && match(p, end, "\r\n") == 0);
    p += blank;
  }
  if (p == end)
    return FALSE;

  if (after == NULL)
    after = find_word_end(p, end);
  if (after == p) {
    while (after < end && (guchar)*after >= 0x80)
      after++;
  }
  word->text = p;
  word->length = after - p;
  word->is_label = match(after, end, "](") > 0 || match(after, end, ELLIPSIS "](") > 0;
  word->is_cut = match(after, end, ELLIPSIS) > 0;
  return TRUE;
}

gboolean
pg_link_is_possible(const char *text, gsize length)
{
  if (memchr(text, '/', length) != NULL || memchr(text, ':', length) != NULL)
    return TRUE;
  if (memchr(text, '=', length) == NULL && memchr(text, '#', length) == NULL &&
      memchr(text, '%', length) == NULL)
    return FALSE;

  /* "=", "#" and "%" are Puyo cells too, but rows seldom have small letters. */
  for (gsize i = 0; i < length; i++) {
    if (g_ascii_islower(text[i]))
      return TRUE;
  }
  return FALSE;
}

/* The character that a percent-escape at `text` stands for, if it is a visible one; otherwise 0. */
static char
read_escape(const char *text, const char *end)
{
  if (*text != '%' || end - text < 3 || !g_ascii_isxdigit(text[1]) || !g_ascii_isxdigit(text[2]))
    return '\0';

  char c = (char)(g_ascii_xdigit_value(text[1]) * 16 + g_ascii_xdigit_value(text[2]));
  return (char)(g_ascii_isgraph(c) ? c : '\0');
}

/* Returns the end of the copy. */
static char *
copy_unescaped(const char *text, const char *end, char *copy)
{
  while (text < end) {
    char c = read_escape(text, end);

    text += c != '\0' ? 3 : 1;
    if (c == '\0')
      c = text[-1];
    if (c != '\\')
      *copy++ = c;
    while (c == '&' && match(text, end, "amp;") > 0)
      text += strlen("amp;");
  }
  *copy = '\0';
  return copy;
}

static void
split_host(PgLink *link, const char *end, char *host)
{
  gsize scheme = match_scheme(link->text, end);
  const char *name = link->text + scheme;

  name += match(name, end, "www.");

  const char *after = name;
  while (g_ascii_isalnum(*after) || pg_is_among(*after, ".-"))
    after++;

  link->host = host;
  link->rest = link->text;
  if (scheme == 0 && (*after != '/' || memchr(name, '.', after - name) == NULL))
    return;
  while (name < after)
    *host++ = g_ascii_tolower(*name++);
  link->rest = after;
}

PgLink *
pg_link_new(const char *text, gsize length)
{
  if (length == 0 || !is_link_character(*text) || !pg_link_is_possible(text, length))
    return NULL;

  /* The text and the host follow the struct in its block. */
  PgLink *link = g_malloc0(sizeof(PgLink) + 2 * (length + 1));
  char *copy = (char *)(link + 1);
  char *end = copy_unescaped(text, text + length, copy);

  link->text = copy;
  split_host(link, end, end + 1);
  return link;
}

gboolean
pg_link_is_address(const PgLink *link)
{
  const char *end = link->text + strlen(link->text);

  return *link->host != '\0' && match_scheme(link->text, end) + match(link->text, end, "www.") > 0;
}
