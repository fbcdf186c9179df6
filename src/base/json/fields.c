#include "base/json/fields.h"

#include "base/json/writer.h"
#include "base/size-limits.h"
#include "base/words.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  EXCERPT_BYTES = 40,
  LONGEST_ESCAPE = 6, /* \u0041 stands for one byte. */
};

PgJsonExcerpt
pg_json_excerpt(PgJson value)
{
  PgJsonExcerpt excerpt = {0};
  const char *end = value.start;

  while (end < value.end && end - value.start < EXCERPT_BYTES && (guchar)*end >= ' ')
    end = g_utf8_next_char(end);
  g_snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)(end - value.start), value.start,
             end < value.end ? "…" : "");
  return excerpt;
}

PgJson
pg_json_find(PgJson object, const char *name)
{
  for (PgJson key, value = {0}; pg_json_next_member(object, &key, &value);) {
    if (pg_json_is(key, name)) {
      value.name = name;
      return value;
    }
  }
  return (PgJson){0};
}

gboolean
pg_json_require(PgJson object, const char *name, PgJson value, GError **error)
{
  return value.start != NULL || pg_json_fail(error, object, _("The key “%s” is missing"), name);
}

gboolean
pg_json_expect(PgJson value, PgJsonType type, GError **error)
{
  if (value.start == NULL || pg_json_type(value) == type)
    return TRUE;

  PgJsonExcerpt found = pg_json_excerpt(value);
  switch (type) {
  case PG_JSON_OBJECT:
    return pg_json_fail(error, value, _("“%s” needs an object in braces here, not %s"), value.name,
                        found.text);
  case PG_JSON_ARRAY:
    return pg_json_fail(error, value, _("“%s” needs a list here, not %s"), value.name, found.text);
  case PG_JSON_STRING:
    return pg_json_fail(error, value, _("“%s” needs a string here, not %s"), value.name,
                        found.text);
  case PG_JSON_BOOLEAN:
    /* Translators: "true" and "false" are JSON and stay in English. */
    return pg_json_fail(error, value, _("“%s” needs true or false here, not %s"), value.name,
                        found.text);
  default:
    return pg_json_fail(error, value, _("“%s” needs a number here, not %s"), value.name,
                        found.text);
  }
}

gboolean
pg_json_read_object(PgJson object, const char *const *names, PgJson *values, GString *unknown,
                    GError **error)
{
  PgJsonWriter kept = pg_json_resume(unknown);
  guint32 seen = 0;

  for (int i = 0; names[i] != NULL; i++)
    values[i] = (PgJson){0};
  if (!pg_json_expect(object, PG_JSON_OBJECT, error))
    return FALSE;

  for (PgJson key, value = {0}; pg_json_next_member(object, &key, &value);) {
    int i = 0;
    while (names[i] != NULL && !pg_json_is(key, names[i]))
      i++;

    if (names[i] == NULL) {
      pg_json_copy_member(&kept, key, value);
      continue;
    }
    if (seen & (1U << i))
      return pg_json_fail(error, key, _("The key “%s” is given twice"), names[i]);
    seen |= 1U << i;
    value.name = names[i];
    if (pg_json_type(value) != PG_JSON_NULL)
      values[i] = value;
  }
  return TRUE;
}

gboolean
pg_json_read_integer(PgJson value, gint64 *number, GError **error)
{
  if (value.start == NULL)
    return TRUE;
  if (!pg_json_expect(value, PG_JSON_NUMBER, error))
    return FALSE;

  /* The bracket that closes the number's container ends the digits. */
  char *end;
  gint64 whole = g_ascii_strtoll(value.start, &end, 10);

  /* Some languages write 4 as 4.0. */
  if (*end == '.')
    end += 1 + strspn(end + 1, "0");
  if (end != value.end)
    return pg_json_fail(error, value, _("“%s” needs a whole number here, not %s"), value.name,
                        pg_json_excerpt(value).text);
  *number = whole;
  return TRUE;
}

gboolean
pg_json_read_bounded(PgJson value, int least, int limit, int *number, GError **error)
{
  gint64 whole = *number;

  if (!pg_json_read_integer(value, &whole, error))
    return FALSE;
  if (value.start != NULL && (whole < least || whole > limit))
    return pg_fail(error, whole > limit ? PG_ERROR_LIMIT : PG_ERROR_INVALID, pg_json_line(value),
                   _("“%s” is %s, outside the limit of %d to %s"), value.name,
                   pg_json_excerpt(value).text, least, pg_numeral(limit).text);
  *number = (int)whole;
  return TRUE;
}

gboolean
pg_json_read_boolean(PgJson value, gboolean *truth, GError **error)
{
  if (!pg_json_expect(value, PG_JSON_BOOLEAN, error))
    return FALSE;
  if (value.start != NULL)
    *truth = *value.start == 't';
  return TRUE;
}

static gboolean
refuse_long_text(PgJson value, GError **error)
{
  return pg_fail(error, PG_ERROR_LIMIT, pg_json_line(value),
                 _("“%s” is longer than the limit of %d KiB for a text"), value.name,
                 PG_MAX_TEXT_BYTES / 1024);
}

gboolean
pg_json_read_text(PgJson value, char **text, GError **error)
{
  if (value.start == NULL)
    return TRUE;
  if (!pg_json_expect(value, PG_JSON_STRING, error))
    return FALSE;
  if (value.end - value.start - 2 > (gssize)PG_MAX_TEXT_BYTES * LONGEST_ESCAPE)
    return refuse_long_text(value, error);

  g_autoptr(GString) decoded = g_string_new(NULL);
  if (!pg_json_decode(value, decoded))
    return pg_json_fail(error, value, _("“%s” holds an escape that stands for no character"),
                        value.name);
  if (decoded->len > PG_MAX_TEXT_BYTES)
    return refuse_long_text(value, error);
  if (decoded->len > 0)
    *text = g_strdup(decoded->str);
  return TRUE;
}

gboolean
pg_json_read_choice(PgJson value, const char *const *words, int n_words, int *choice,
                    GError **error)
{
  if (value.start == NULL)
    return TRUE;

  g_autoptr(GString) offered = g_string_new(NULL);
  for (int i = 0; i < n_words; i++) {
    if (words[i] == NULL)
      continue;
    if (pg_json_is(value, words[i])) {
      *choice = i;
      return TRUE;
    }
    g_string_append(offered, offered->len > 0 ? ", " : "");
    g_string_append(offered, words[i]);
  }
  return pg_json_fail(error, value, _("“%s” is %s, which is none of these: %s"), value.name,
                      pg_json_excerpt(value).text, offered->str);
}
