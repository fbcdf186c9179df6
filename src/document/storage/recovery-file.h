/* One recovery file, and the lock that tells other instances that its owner is alive. A
 * PgRecoveryFile is atomically counted and may be used from any thread. Releasing it leaves the
 * file on the disk. */
#pragma once

#include <gio/gio.h>

typedef struct PgRecoveryFile PgRecoveryFile;

/* The file gets a random name. Nothing is on disk until the first write. */
PgRecoveryFile *pg_recovery_file_new(const char *folder);
PgRecoveryFile *pg_recovery_file_ref(PgRecoveryFile *self);
void pg_recovery_file_unref(PgRecoveryFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgRecoveryFile, pg_recovery_file_unref)

/* Locks and returns the recovery files in `folder` that have no owner. */
GPtrArray *pg_recovery_files_claim(const char *folder, GError **error);

const char *pg_recovery_file_get_path(const PgRecoveryFile *self);
GBytes *pg_recovery_file_read(const PgRecoveryFile *self, GError **error);
/* Writes must not overlap. A failure leaves the old file, and its message is the cause alone. */
gboolean pg_recovery_file_write(PgRecoveryFile *self, GBytes *contents, GError **error);
/* Takes over `self` and removes the file on a worker, since a home folder may be on a slow network.
 * Not even a write that is under way brings the file back. */
void pg_recovery_file_discard(PgRecoveryFile *self);
