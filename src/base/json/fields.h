/* Typed reading of JSON values, with errors that name the key and its line. A function that is
 * given an absent value succeeds and leaves its result as it was, which makes that the default. */
#pragma once

#include "base/json/json.h"

#define pg_json_fail(error, value, ...)                                                            \
  pg_fail(error, PG_ERROR_INVALID, pg_json_line(value), __VA_ARGS__)

typedef struct {
  char text[48];
} PgJsonExcerpt;

/* The start of a value, short enough for a message. */
PgJsonExcerpt pg_json_excerpt(PgJson value);

/* The first member of that name, or an absent value. */
PgJson pg_json_find(PgJson object, const char *name);
/* Fails if `value`, which `object` should hold under `name`, is absent. */
gboolean pg_json_require(PgJson object, const char *name, PgJson value, GError **error);
gboolean pg_json_expect(PgJson value, PgJsonType type, GError **error);

/* Sorts the members of an object. The value of `names[i]` goes to `values[i]`, and is absent if it
 * is missing or null; a name that comes twice is an error. Other members are appended to `unknown`
 * as they were written, with commas between. `names` ends with NULL and has at most 32 entries. */
gboolean pg_json_read_object(PgJson object, const char *const *names, PgJson *values,
                             GString *unknown, GError **error);

/* Numbers too large for the type become its largest or smallest. */
gboolean pg_json_read_integer(PgJson value, gint64 *number, GError **error);
/* Above `limit` the error is PG_ERROR_LIMIT. */
gboolean pg_json_read_bounded(PgJson value, int least, int limit, int *number, GError **error);
gboolean pg_json_read_boolean(PgJson value, gboolean *truth, GError **error);
/* Reads a title, a note or the like. An empty string counts as absent. The caller frees `text`. */
gboolean pg_json_read_text(PgJson value, char **text, GError **error);
/* The index of a string among `n_words` words, of which some may be NULL. */
gboolean pg_json_read_choice(PgJson value, const char *const *words, int n_words, int *choice,
                             GError **error);
