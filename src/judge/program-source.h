/* Reading a student's source file. */
#pragma once

#include "judge/program.h"

/* As UTF-8 without a byte order mark, from UTF-8, UTF-16 or CP949. */
char *pg_source_read(const char *path, GError **error);
/* Python's: the text with any declaration of an encoding made void. */
char *pg_source_drop_coding(const char *text);
/* Whether code outside comments seems to open a file. `comments` is a pattern. */
gboolean pg_source_opens_file(const char *text, const char *comments);

#define PG_C_COMMENTS "//[^\\n]*+|/\\*.*?\\*/"
#define PG_PYTHON_COMMENTS "#[^\\n]*+"

/* `file_name` gets the name that javac demands. Returns the full name of the class to start, or
 * NULL if none has a main method. */
char *pg_source_find_java_main(const char *text, char **file_name);
