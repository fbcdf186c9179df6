/* The operations on files that each operating system does in its own way: see posix/. */
#pragma once

#include <glib.h>

/* Removes a file, or a folder with all that is in it. Follows no link. */
void pg_remove_tree(const char *path);
/* Returns the path of what `path` leads to, or a copy of `path` if it leads nowhere. */
char *pg_resolve_links(const char *path);

typedef enum {
  PG_EXECUTABLE_COMPILED,
  PG_EXECUTABLE_SCRIPT,  /* The file names its interpreter. */
  PG_EXECUTABLE_INVALID, /* The system cannot start the file. */
} PgExecutableType;

PgExecutableType pg_get_executable_type(const char *path);
