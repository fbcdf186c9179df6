/* The one place where bytes become UTF-8 text. No encoding is ever guessed. */
#pragma once

#include <glib.h>

/* Converts from `charset`, and leaves out a last character that is cut short. A NUL follows the
 * data of the result. Any other fault in `input` is a PG_ERROR_INVALID with its line. */
GBytes *pg_decode(GBytes *input, const char *charset, GError **error);
/* Converts UTF-16 that declares itself with a byte order mark, and removes the mark of UTF-8. An
 * input with neither mark is returned itself, with one more reference. */
GBytes *pg_decode_by_mark(GBytes *input, GError **error);
/* The second half of pg_decode_by_mark(), for a caller that must not convert. */
GBytes *pg_remove_utf8_mark(GBytes *input);
