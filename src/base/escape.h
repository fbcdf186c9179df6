/* Text that is safe to print on a terminal, whoever wrote it. */
#pragma once

#include <glib.h>

/* Appends `text` with its control characters, its controls of writing direction and its invalid
 * bytes spelled out, as in "\x1b" and "\u202e". The characters of `kept`, such as "\n", stay as
 * they are. A `length` of -1 means up to the NUL. */
void pg_append_escaped(GString *output, const char *text, gssize length, const char *kept);
