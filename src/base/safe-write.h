/* Writes a file so that, whatever happens, it is afterwards either the old one or the new one. An
 * error's message is the cause alone. These functions block, so call them on a worker. */
#pragma once

#include <gio/gio.h>

/* A temporary file that replaces its target only when it is committed. After an error, a PgSafeFile
 * may only be freed. */
typedef struct PgSafeFile PgSafeFile;

/* For a file of the user's: keeps its permissions, writes through a symbolic link, and refuses a
 * read-only file. The temporary file is hidden beside `file`. */
PgSafeFile *pg_safe_file_new(GFile *file, GCancellable *cancellable, GError **error);
/* For a file of Popgrid's own, which only the user may read. The caller names the temporary file,
 * and so can find and remove it after a crash. */
PgSafeFile *pg_safe_file_new_private(const char *path, const char *temporary, GError **error);
/* Writes are not buffered. */
gboolean pg_safe_file_write(PgSafeFile *self, gconstpointer data, gsize size, GError **error);
/* Waits for the disk and closes the temporary file, which a commit otherwise does. The commit is
 * then quick, and any number of files can wait for theirs. No write may follow. */
gboolean pg_safe_file_close(PgSafeFile *self, GError **error);
/* Returns TRUE exactly if the target was replaced, even if a cancel came just after that. */
gboolean pg_safe_file_commit(PgSafeFile *self, GError **error);
/* Removes a temporary file that was not committed. */
void pg_safe_file_free(PgSafeFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSafeFile, pg_safe_file_free)

/* Does pg_safe_file_new(), one write and the commit. */
gboolean pg_write_file_safely(GFile *file, GBytes *contents, GCancellable *cancellable,
                              GError **error);

/* From now on a write past `ulimit -f` fails instead of ending the process. */
void pg_survive_file_size_limit(void);
