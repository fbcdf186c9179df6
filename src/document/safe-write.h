/* Writing a file so that, whatever happens, it is afterwards either the old one or the new one. */
#pragma once

#include <gio/gio.h>

/* Keeps the permissions of an existing file, writes through a symbolic link, and refuses a
 * read-only file. The error's message is the cause alone. */
gboolean pg_write_file_safely(GFile *file, GBytes *contents, GCancellable *cancellable,
                              GError **error);
