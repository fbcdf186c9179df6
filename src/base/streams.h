/* How a command meets its console and its streams. A stream is an output that is written to and
 * never replaced: "-" for standard output, a descriptor such as /dev/stdout or /dev/fd/3, a named
 * pipe, or a device such as /dev/null. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* These paths name the file that standard input or output is redirected to, if there is one. */
extern const char pg_stdin_path[], pg_stdout_path[];

/* The arguments of main() after the program's name, in GLib's encoding for file names. */
GStrv pg_dup_arguments(int argc, char **argv);

gboolean pg_path_is_stream(const char *path);
/* Waits for the reader of a named pipe. On failure returns NULL and sets errno. */
FILE *pg_stream_open(const char *path);
gboolean pg_stream_is_terminal(FILE *stream);
/* Writes and flushes. Returns 0, or the value of errno. */
int pg_stream_write(FILE *stream, const char *data, gsize size);
