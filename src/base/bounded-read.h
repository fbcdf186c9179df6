/* Reads a whole file or stream into memory, up to `limit` bytes, which is a whole number of MiB.
 * More than that is a PG_ERROR_LIMIT, and a file whose size shows it is refused before it is read.
 * An error's message is the cause alone. These functions block, so the window calls them on a
 * worker. */
#pragma once

#include <gio/gio.h>

GBytes *pg_load_stream(GInputStream *stream, gsize limit, GCancellable *cancellable,
                       GError **error);
/* `file` may also be a pipe or a device, or NULL for standard input. A file that is not on this
 * computer is refused. */
GBytes *pg_load_file(GFile *file, gsize limit, GCancellable *cancellable, GError **error);
/* Refuses a folder, a pipe or a device with G_IO_ERROR_NOT_REGULAR_FILE, without opening it. */
GBytes *pg_load_regular_file(const char *path, gsize limit, GCancellable *cancellable,
                             GError **error);

/* The same limit, for bytes that are already in memory. */
gboolean pg_check_input_size(guint64 size, gsize limit, GError **error);
