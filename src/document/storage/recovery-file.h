/* One recovery file, and the lock that tells other instances that its owner is alive. Slots are
 * atomically counted and may be used from any thread. Releasing one leaves its file. */
#pragma once

#include <gio/gio.h>

typedef struct PgRecoveryFile PgRecoveryFile;

/* With a name of its own. Nothing is on disk until the first write. */
PgRecoveryFile *pg_recovery_file_new(const char *folder);
PgRecoveryFile *pg_recovery_file_ref(PgRecoveryFile *slot);
void pg_recovery_file_unref(PgRecoveryFile *slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgRecoveryFile, pg_recovery_file_unref)

/* Locks and returns the slots in `folder` that hold a file and have no owner. */
GPtrArray *pg_recovery_files_claim(const char *folder, GError **error);

const char *pg_recovery_file_get_path(const PgRecoveryFile *slot);
GBytes *pg_recovery_file_read(const PgRecoveryFile *slot, GError **error);
/* One write at a time. If it fails, the file is as it was, and the message is the cause alone. */
gboolean pg_recovery_file_write(PgRecoveryFile *slot, GBytes *contents, GError **error);
/* Removes the file for good: not even a write that is under way brings it back. */
void pg_recovery_file_discard(PgRecoveryFile *slot);

/* Takes over `slot` and discards it on a worker, since a home folder may be on a slow network. */
void pg_recovery_file_discard_later(PgRecoveryFile *slot);
