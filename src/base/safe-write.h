/* Writing a file so that, whatever happens, it is afterwards either the old one or the new one.
 * These keep the permissions of an existing file, write through a symbolic link, and refuse a
 * read-only file. An error's message is the cause alone. They block, so call them on a worker. */
#pragma once

#include <gio/gio.h>

gboolean pg_write_file_safely(GFile *file, GBytes *contents, GCancellable *cancellable,
                              GError **error);

/* For output that comes in pieces: a hidden file beside `file`, which takes its place only when it
 * is committed. After an error, a draft may only be freed. */
typedef struct PgSafeFile PgSafeFile;

PgSafeFile *pg_safe_file_new(GFile *file, GCancellable *cancellable, GError **error);
/* Not buffered. */
gboolean pg_safe_file_write(PgSafeFile *draft, gconstpointer data, gsize size, GError **error);
/* Waits for the disk. Committing does so too; this makes it quick, for after a last check. */
gboolean pg_safe_file_sync(PgSafeFile *draft, GError **error);
/* Syncs, and gives back the open file, so that any number of drafts can wait to be committed. After
 * this a draft may only be committed or freed. */
gboolean pg_safe_file_close(PgSafeFile *draft, GError **error);
/* Returns TRUE exactly if the file was replaced, even if a cancel came just after that. */
gboolean pg_safe_file_commit(PgSafeFile *draft, GError **error);
/* Leaves no trace of a draft that was not committed. */
void pg_safe_file_free(PgSafeFile *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSafeFile, pg_safe_file_free)

/* From now on a write past `ulimit -f` fails instead of ending the process. Drafts call this. */
void pg_survive_file_size_limit(void);
