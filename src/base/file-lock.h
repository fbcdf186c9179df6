/* A file that only one owner can lock at a time. The system unlocks it when its owner dies. */
#pragma once

#include <glib.h>

/* Creates and locks `path`, unless `lock` holds it already. `lock` is -1 while nothing is held.
 * Fails with G_IO_ERROR_WOULD_BLOCK if the file has another owner. */
gboolean pg_file_lock_take(int *lock, const char *path, GError **error);
/* Removes and unlocks a file that `lock` holds. */
void pg_file_lock_release(int lock, const char *path);
