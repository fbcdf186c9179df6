/* Outputs that are written to and never replaced: "-" for standard output, a descriptor such as
 * /dev/stdout or /dev/fd/3, a named pipe, or a device such as /dev/null. */
#pragma once

#include <gio/gio.h>
#include <stdio.h>

gboolean pg_path_is_stream(const char *path);
/* Waits for the reader of a named pipe. On failure returns NULL and sets errno. */
FILE *pg_stream_open(const char *path);
gboolean pg_stream_is_terminal(FILE *stream);

/* These name the file that standard input or output is redirected to, if there is one. */
GFile *pg_file_new_for_stdin(void);
GFile *pg_file_new_for_stdout(void);
