/* Walking JSON that has been checked. */
#include "base/json/json.h"

#include <string.h>

static const char escape_letters[] = PG_JSON_ESCAPE_LETTERS;

PgJsonType
pg_json_type(PgJson value)
{
  if (value.start == NULL)
    return PG_JSON_ABSENT;

  switch (*value.start) {
  case '{':
    return PG_JSON_OBJECT;
  case '[':
    return PG_JSON_ARRAY;
  case '"':
    return PG_JSON_STRING;
  case 'n':
    return PG_JSON_NULL;
  case 't':
  case 'f':
    return PG_JSON_BOOLEAN;
  default:
    return PG_JSON_NUMBER;
  }
}

guint
pg_json_line(PgJson value)
{
  guint line = 1;

  for (const char *at = value.text; at < value.start; at++)
    line += *at == '\n';
  return line;
}

/* Given an opening quote, returns the place after the closing quote, which is the first that does
 * not follow an odd number of backslashes. */
static const char *
skip_string(const char *at, const char *end)
{
  for (;;) {
    at = memchr(at + 1, '"', end - at - 1);
    g_assert(at != NULL);

    const char *backslashes = at;
    while (backslashes[-1] == '\\')
      backslashes--;
    if ((at - backslashes) % 2 == 0)
      return at + 1;
  }
}

static const char *
skip_value(const char *at, const char *end)
{
  if (g_ascii_isalnum(*at) || *at == '-') {
    while (g_ascii_isalnum(*at) || *at == '-' || *at == '+' || *at == '.')
      at++;
    return at;
  }

  int depth = 0;
  do {
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    at = *at == '"' ? skip_string(at, end) : at + 1;
  } while (depth > 0);
  return at;
}

/* pg_json_next_member() also passes an object, as a list in which keys and values alternate. */
gboolean
pg_json_next(PgJson array, PgJson *value)
{
  if (array.start == NULL)
    return FALSE;

  const char *at = value->start == NULL ? array.start + 1 : value->end;
  while (pg_json_is_space(*at) || *at == ',' || *at == ':')
    at++;
  if (at == array.end - 1)
    return FALSE;

  *value = (PgJson){array.text, at, skip_value(at, array.end), array.name};
  return TRUE;
}

gboolean
pg_json_next_member(PgJson object, PgJson *key, PgJson *value)
{
  if (!pg_json_next(object, value))
    return FALSE;
  *key = *value;
  return pg_json_next(object, value);
}

guint
pg_json_length(PgJson array)
{
  guint length = 0;

  for (PgJson value = {0}; pg_json_next(array, &value);)
    length++;
  return length;
}

/* Moves `at` past one \uXXXX. */
static gunichar
take_code_unit(const char **at)
{
  gunichar unit = 0;

  for (int i = 2; i < 6; i++)
    unit = unit * 16 + g_ascii_xdigit_value((*at)[i]);
  *at += 6;
  return unit;
}

/* Moves `at` past one escape. Returns 0 if the escape stands for no character. */
static gunichar
take_escape(const char **at)
{
  char letter = (*at)[1];

  if (letter != 'u') {
    const char *known = strchr(escape_letters, letter);
    *at += 2;
    return (guchar)(known != NULL ? PG_JSON_ESCAPED_CHARACTERS[known - escape_letters] : letter);
  }

  gunichar high = take_code_unit(at);
  if (high < 0xD800 || high > 0xDFFF)
    return high;
  if (high > 0xDBFF || (*at)[0] != '\\' || (*at)[1] != 'u')
    return 0;

  gunichar low = take_code_unit(at);
  return low >= 0xDC00 && low <= 0xDFFF ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : 0;
}

gboolean
pg_json_decode(PgJson string, GString *text)
{
  const char *at = string.start + 1;
  const char *end = string.end - 1;

  for (;;) {
    const char *escape = memchr(at, '\\', end - at);
    g_string_append_len(text, at, (escape != NULL ? escape : end) - at);
    if (escape == NULL)
      return TRUE;

    at = escape;
    gunichar character = take_escape(&at);
    if (character == 0)
      return FALSE;
    g_string_append_unichar(text, character);
  }
}

gboolean
pg_json_is(PgJson value, const char *word)
{
  if (pg_json_type(value) != PG_JSON_STRING)
    return FALSE;

  const char *at = value.start + 1;
  for (; *word != '\0' && at < value.end - 1; word++) {
    gunichar character = *at == '\\' ? take_escape(&at) : (guchar)*at++;
    if (character != (guchar)*word)
      return FALSE;
  }
  return *word == '\0' && at == value.end - 1;
}

void
pg_json_append_value(GString *json, PgJson value)
{
  for (const char *at = value.start; at < value.end;) {
    const char *next = *at == '"' ? skip_string(at, value.end) : at + 1;
    if (!pg_json_is_space(*at))
      g_string_append_len(json, at, next - at);
    at = next;
  }
}

/* Every value but the very last is followed by a comma or by the bracket that closes its container.
 */
gint64
pg_json_count_values(const char *items, gsize length)
{
  const char *end = items + length;
  gint64 values = 1;

  for (const char *at = items; at < end; at = *at == '"' ? skip_string(at, end) : at + 1) {
    if (*at == ',' || (*at == ']' && at[-1] != '[') || (*at == '}' && at[-1] != '{'))
      values++;
  }
  return values;
}
