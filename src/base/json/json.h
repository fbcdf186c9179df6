/* Strict JSON (RFC 8259), read in place.
 *
 * json-glib does not serve here: its nodes have no line for an error to name, it rounds the numbers
 * of keys that must survive a save, it accepts text that is not JSON, and it builds the whole tree
 * before any limit can be checked. So one pass checks the text, and a value is then just a span of
 * it. Walking the spans takes no memory and cannot fail. */
#pragma once

#include "base/error.h"

#include <gio/gio.h>

/* The characters that have a short escape, and the letter that follows the backslash for each. */
#define PG_JSON_ESCAPED_CHARACTERS "\"\\\b\f\n\r\t"
#define PG_JSON_ESCAPE_LETTERS "\"\\bfnrt"

/* A value is valid as long as its text is. A zeroed value is absent. */
typedef struct {
  const char *text; /* The start of the document, from which lines are counted. */
  const char *start, *end;
  const char *name; /* The key of the value, for messages. */
} PgJson;

typedef enum {
  PG_JSON_ABSENT,
  PG_JSON_NULL,
  PG_JSON_BOOLEAN,
  PG_JSON_NUMBER,
  PG_JSON_STRING,
  PG_JSON_ARRAY,
  PG_JSON_OBJECT,
} PgJsonType;

/* Checks the syntax, the encoding and the limits on depth and on the number of values. */
gboolean pg_json_parse(const char *text, gsize length, PgJson *root, GCancellable *cancellable,
                       GError **error);
/* The same for the first value, whatever follows it. */
gboolean pg_json_parse_first(const char *text, gsize length, PgJson *root,
                             GCancellable *cancellable, GError **error);

PgJsonType pg_json_type(PgJson value);
/* Counts lines from the start of the text, which is too slow for anything but an error. */
guint pg_json_line(PgJson value);

/* These step through an array or an object, starting from an absent `value`. An absent container
 * is empty. */
gboolean pg_json_next(PgJson array, PgJson *value);
gboolean pg_json_next_member(PgJson object, PgJson *key, PgJson *value);
guint pg_json_length(PgJson array);

/* Appends the decoded string. Fails on \u0000 and on half a surrogate pair, which no C string of
 * UTF-8 can hold. */
gboolean pg_json_decode(PgJson string, GString *text);
/* Whether `value` is a string that decodes to `word`. */
gboolean pg_json_is(PgJson value, const char *word);

/* Appends a value as it was written, less the white space. */
void pg_json_append_value(GString *json, PgJson value);
/* Counts the values, nested ones too, in one or more items that have commas between them. An empty
 * container must have no white space in it. */
gint64 pg_json_count_values(const char *items, gsize length);

static inline gboolean
pg_json_is_space(char c)
{
  return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}
