#include "base/json/writer.h"

#include <string.h>

PgJsonWriter
pg_json_resume(GString *items)
{
  return (PgJsonWriter){items, .needs_comma = items->len > 0};
}

static void
start_line(const PgJsonWriter *json)
{
  g_string_append_c(json->text, '\n');
  for (guint i = 0; i < json->line_depth; i++)
    g_string_append_c(json->text, '\t');
}

static void
append_separator(const PgJsonWriter *json, char separator)
{
  g_string_append_c(json->text, separator);
  if (json->style != PG_JSON_COMPACT)
    g_string_append_c(json->text, ' ');
}

GString *
pg_json_begin_value(PgJsonWriter *json, const char *key)
{
  if (json->line_depth > 0 && json->line_depth == json->depth) {
    if (json->needs_comma)
      g_string_append_c(json->text, ',');
    start_line(json);
  } else if (json->needs_comma) {
    append_separator(json, ',');
  }
  if (key != NULL) {
    g_string_append_c(json->text, '"');
    g_string_append(json->text, key);
    g_string_append_c(json->text, '"');
    append_separator(json, ':');
  }
  json->needs_comma = TRUE;
  json->n_values++;
  return json->text;
}

void
pg_json_begin(PgJsonWriter *json, const char *key, PgJsonType type)
{
  const char *brackets = type == PG_JSON_OBJECT ? "{}" : "[]";

  g_assert(json->depth < sizeof json->closing_brackets);
  g_string_append_c(pg_json_begin_value(json, key), brackets[0]);
  json->closing_brackets[json->depth++] = brackets[1];
  json->needs_comma = FALSE;
}

void
pg_json_begin_lines(PgJsonWriter *json, const char *key, PgJsonType type)
{
  pg_json_begin(json, key, type);
  if (json->style == PG_JSON_INDENTED)
    json->line_depth = json->depth;
}

void
pg_json_end(PgJsonWriter *json)
{
  g_assert(json->depth > 0);
  if (json->line_depth == json->depth) {
    json->line_depth--;
    start_line(json);
  }
  g_string_append_c(json->text, json->closing_brackets[--json->depth]);
  json->needs_comma = TRUE;
}

void
pg_json_finish(PgJsonWriter *json)
{
  while (json->depth > 0)
    pg_json_end(json);
  g_string_append_c(json->text, '\n');
}

void
pg_append_integer(GString *text, gint64 number)
{
  char digits[sizeof "-9223372036854775808"];
  char *end = digits + sizeof digits, *start = end;
  guint64 rest = number < 0 ? -(guint64)number : (guint64)number;

  do {
    *--start = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (number < 0)
    *--start = '-';
  g_string_append_len(text, start, end - start);
}

void
pg_json_write_integer(PgJsonWriter *json, const char *key, gint64 number)
{
  pg_append_integer(pg_json_begin_value(json, key), number);
}

void
pg_json_write_boolean(PgJsonWriter *json, const char *key, gboolean truth)
{
  g_string_append(pg_json_begin_value(json, key), truth ? "true" : "false");
}

void
pg_json_write_string(PgJsonWriter *json, const char *key, const char *string)
{
  static const char characters[] = PG_JSON_ESCAPED_CHARACTERS;
  GString *text = pg_json_begin_value(json, key);

  if (string == NULL) {
    g_string_append(text, "null");
    return;
  }

  g_autofree char *valid = g_utf8_make_valid(string, -1);
  g_string_append_c(text, '"');
  for (const char *at = valid; *at != '\0'; at++) {
    const char *escaped = strchr(characters, *at);
    if (escaped != NULL) {
      g_string_append_c(text, '\\');
      g_string_append_c(text, PG_JSON_ESCAPE_LETTERS[escaped - characters]);
    } else if ((guchar)*at < ' ') {
      g_string_append_printf(text, "\\u%04x", (guint)*at);
    } else {
      g_string_append_c(text, *at);
    }
  }
  g_string_append_c(text, '"');
}

void
pg_json_copy_member(PgJsonWriter *json, PgJson key, PgJson value)
{
  pg_json_append_value(pg_json_begin_value(json, NULL), key);
  append_separator(json, ':');

  gsize start = json->text->len;
  pg_json_append_value(json->text, value);
  json->n_values += pg_json_count_values(json->text->str + start, json->text->len - start) - 1;
}

void
pg_json_copy_items(PgJsonWriter *json, const char *items, gsize length)
{
  if (length == 0)
    return;
  g_string_append_len(pg_json_begin_value(json, NULL), items, (gssize)length);
  json->n_values += pg_json_count_values(items, length) - 1;
}
