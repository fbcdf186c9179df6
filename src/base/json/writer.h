/* Writes JSON a value at a time, and takes care of commas, brackets and escapes. A writer never
 * reads its text back, so the caller may empty the text between calls to stream a large output.
 *
 * `key` names a member of an object and must need no escapes. It is NULL for any other value. */
#pragma once

#include "base/json/json.h"

typedef enum {
  PG_JSON_ONE_LINE, /* {"a": [1, 2]} */
  PG_JSON_COMPACT,  /* {"a":[1,2]} */
  PG_JSON_INDENTED, /* As the first, except in containers begun with pg_json_begin_lines(). */
} PgJsonStyle;

/* Set the first two fields and leave the rest zero. A writer owns nothing. */
typedef struct {
  GString *text;
  PgJsonStyle style;
  gint64 n_values; /* Written so far, containers included. */

  gboolean needs_comma;
  guint depth;      /* The number of open containers. */
  guint line_depth; /* How many of those, from the outermost, have a line for each item. */
  char closing_brackets[8];
} PgJsonWriter;

/* A writer that adds to `items`, which are members or elements without brackets around them. */
PgJsonWriter pg_json_resume(GString *items);

/* `type` is PG_JSON_OBJECT or PG_JSON_ARRAY. */
void pg_json_begin(PgJsonWriter *json, const char *key, PgJsonType type);
/* The same for a container that has a line for each item in the indented style. The containers
 * around it must be of this sort too. */
void pg_json_begin_lines(PgJsonWriter *json, const char *key, PgJsonType type);
/* Closes the innermost container. */
void pg_json_end(PgJsonWriter *json);
/* Closes every container and ends the line. */
void pg_json_finish(PgJsonWriter *json);

void pg_json_write_integer(PgJsonWriter *json, const char *key, gint64 number);
void pg_json_write_boolean(PgJsonWriter *json, const char *key, gboolean truth);
/* Writes null for a NULL `string`, and U+FFFD for bytes that are not UTF-8. */
void pg_json_write_string(PgJsonWriter *json, const char *key, const char *string);
/* Writes what comes before a value, and returns the text to which the caller appends the value. */
GString *pg_json_begin_value(PgJsonWriter *json, const char *key);

/* Writes a member that was read, as it was spelled but without white space. */
void pg_json_copy_member(PgJsonWriter *json, PgJson key, PgJson value);
/* Writes, on one line, any number of items that a writer from pg_json_resume() has made. */
void pg_json_copy_items(PgJsonWriter *json, const char *items, gsize length);

/* Appends decimal digits, several times as fast as printf() does. */
void pg_append_integer(GString *text, gint64 number);
