/* The one pass that decides whether text is JSON. */
#include "base/json/json.h"

#include "base/size-limits.h"
#include "base/words.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  VALUES_BETWEEN_POLLS = 1 << 14
};

typedef struct {
  const char *text, *at, *end;
  char closers[PG_MAX_JSON_DEPTH]; /* The closing bracket of each array or object that is open. */
  int depth;
  GError **error;
} Checker;

static guint
current_line(const Checker *checker)
{
  const char *place = checker->at;

  if (place == checker->end) {
    while (place > checker->text && pg_json_is_space(place[-1]))
      place--;
  }
  return pg_json_line((PgJson){.text = checker->text, .start = place});
}

static gboolean
refuse(const Checker *checker, const char *cause)
{
  if (checker->at == checker->end)
    cause = _("The file ends too early; it may have been cut off");
  return pg_fail(checker->error, PG_ERROR_INVALID, current_line(checker), "%s", cause);
}

static char
peek(const Checker *checker)
{
  return (char)(checker->at < checker->end ? *checker->at : '\0');
}

static gboolean
take(Checker *checker, char expected)
{
  if (peek(checker) != expected)
    return FALSE;
  checker->at++;
  return TRUE;
}

static void
skip_space(Checker *checker)
{
  while (pg_json_is_space(peek(checker)))
    checker->at++;
}

static gboolean
take_word(Checker *checker, const char *word)
{
  while (*word != '\0' && take(checker, *word))
    word++;
  return *word == '\0';
}

static gboolean
take_digits(Checker *checker)
{
  const char *start = checker->at;

  while (g_ascii_isdigit(peek(checker)))
    checker->at++;
  return checker->at > start;
}

static gboolean
take_number(Checker *checker)
{
  take(checker, '-');
  if (!take(checker, '0') && !take_digits(checker))
    return FALSE;
  if (take(checker, '.') && !take_digits(checker))
    return FALSE;
  if (!take(checker, 'e') && !take(checker, 'E'))
    return TRUE;
  if (!take(checker, '+'))
    take(checker, '-');
  return take_digits(checker);
}

static gboolean
take_escape(Checker *checker)
{
  if (take(checker, 'u')) {
    for (int i = 0; i < 4; i++, checker->at++) {
      if (!g_ascii_isxdigit(peek(checker)))
        return FALSE;
    }
    return TRUE;
  }
  return peek(checker) != '\0' && strchr("\"\\/bfnrt", peek(checker)) != NULL &&
         take(checker, peek(checker));
}

static gboolean
take_wide_character(Checker *checker)
{
  gssize left = checker->end - checker->at;

  if (!g_unichar_validate(g_utf8_get_char_validated(checker->at, left)))
    return FALSE;
  checker->at = g_utf8_next_char(checker->at);
  return TRUE;
}

static gboolean
is_plain(guchar c)
{
  return c >= ' ' && c < 0x80 && c != '"' && c != '\\';
}

/* Starts after the opening quote. */
static gboolean
check_string(Checker *checker)
{
  for (;;) {
    const char *at = checker->at;
    while (at < checker->end && is_plain(*at))
      at++;
    checker->at = at;

    if (take(checker, '"'))
      return TRUE;
    if (take(checker, '\\')) {
      if (!take_escape(checker))
        return refuse(checker, _("A backslash starts an escape that JSON does not have"));
    } else if ((guchar)peek(checker) < ' ') {
      return refuse(checker, _("A string lacks its closing quote or holds a control character"));
    } else if (!take_wide_character(checker)) {
      return refuse(checker, _("The text is not valid UTF-8"));
    }
  }
}

static gboolean
check_scalar(Checker *checker)
{
  char first = peek(checker);

  if (take(checker, '"'))
    return check_string(checker);
  if (first == '-' || g_ascii_isdigit(first))
    return take_number(checker) || refuse(checker, _("A number lacks its digits"));

  const char *word = first == 't' ? "true" : "false";
  return take_word(checker, first == 'n' ? "null" : word) ||
         refuse(checker, _("A JSON value was expected here"));
}

static gboolean
check_key(Checker *checker)
{
  if (!take(checker, '"'))
    return refuse(checker, _("A key in double quotes was expected here"));
  if (!check_string(checker))
    return FALSE;
  skip_space(checker);
  if (!take(checker, ':'))
    return refuse(checker, _("A colon was expected after the key"));
  skip_space(checker);
  return TRUE;
}

/* Moves past the brackets that close after a value, and the comma before the next value. */
static gboolean
check_value_end(Checker *checker)
{
  for (; checker->depth > 0; checker->depth--) {
    skip_space(checker);
    if (take(checker, ','))
      return TRUE;
    if (!take(checker, checker->closers[checker->depth - 1]))
      return refuse(checker, _("A comma or a closing bracket was expected here"));
  }
  return TRUE;
}

/* Moves past a scalar, or only the start of an array or object, so that the checker needs no
 * recursion. */
static gboolean
check_value(Checker *checker)
{
  skip_space(checker);
  if (checker->depth > 0 && checker->closers[checker->depth - 1] == '}' && !check_key(checker))
    return FALSE;

  char closer = peek(checker) == '[' ? ']' : '}';
  if (!take(checker, '[') && !take(checker, '{'))
    return check_scalar(checker) && check_value_end(checker);

  if (checker->depth == PG_MAX_JSON_DEPTH)
    return pg_fail(checker->error, PG_ERROR_LIMIT, current_line(checker),
                   _("The JSON is nested deeper than the limit of %d levels"), PG_MAX_JSON_DEPTH);
  checker->closers[checker->depth++] = closer;
  skip_space(checker);
  return peek(checker) != closer || check_value_end(checker);
}

gboolean
pg_json_parse_first(const char *text, gsize length, PgJson *root, GCancellable *cancellable,
                    GError **error)
{
  Checker checker = {.text = text, .at = text, .end = text + length, .error = error};

  skip_space(&checker);
  *root = (PgJson){.text = text, .start = checker.at};
  for (int values = 0; values == 0 || checker.depth > 0; values++) {
    if (values == PG_MAX_JSON_VALUES)
      return pg_fail(error, PG_ERROR_LIMIT, current_line(&checker),
                     _("The file holds more than the limit of %s JSON values"),
                     pg_numeral(PG_MAX_JSON_VALUES).text);
    if (values % VALUES_BETWEEN_POLLS == 0 &&
        g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (!check_value(&checker))
      return FALSE;
  }
  root->end = checker.at;
  return TRUE;
}

gboolean
pg_json_parse(const char *text, gsize length, PgJson *root, GCancellable *cancellable,
              GError **error)
{
  if (!pg_json_parse_first(text, length, root, cancellable, error))
    return FALSE;

  Checker checker = {.text = text, .at = root->end, .end = text + length, .error = error};
  skip_space(&checker);
  return checker.at == checker.end || refuse(&checker, _("Text follows the end of the document"));
}
