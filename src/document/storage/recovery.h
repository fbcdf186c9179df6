/* Keeps a copy of a document for as long as it is unsaved, and finds such copies after a crash. */
#pragma once

#include "document/editor/editor.h"
#include "document/storage/backup.h"
#include "document/storage/recovery-file.h"
#include "document/storage/storage.h"

/* A recovery file whose owner has died. Exactly one of `backup` and `error` is set. */
typedef struct {
  PgRecoveryFile *slot;
  PgBackup *backup;
  GError *error;
} PgOrphan;

/* From the path of a folder to a GPtrArray of PgOrphans. It never removes a recovery file. */
extern const PgJob pg_find_orphans_job;

char *pg_recovery_dup_folder(void);

/* Signal "failed" (const char *cause): no copy could be written. It tries again from time to time,
 * and says no more until one has been. Releasing it leaves the copy, as a crash would. */
#define PG_TYPE_RECOVERY (pg_recovery_get_type())
G_DECLARE_FINAL_TYPE(PgRecovery, pg_recovery, PG, RECOVERY, GObject)

/* A piece that floats in `editor` is unsaved work too, and is kept where it hangs. */
PgRecovery *pg_recovery_new(PgDocument *document, PgStorage *storage, PgEditor *editor,
                            const char *folder);

/* Starts the document again from `orphan`, unsaved. Takes its puzzles, and goes on in its slot. */
void pg_recovery_restore(PgRecovery *self, PgOrphan *orphan);
/* Writes what is waiting without the usual delay. */
void pg_recovery_hurry(PgRecovery *self);
/* Whether the copy is behind the document, and there is no reason to think that it will stay so. */
gboolean pg_recovery_is_busy(PgRecovery *self);
/* Removes the copy, and makes no more: the user has given the work up. */
void pg_recovery_discard(PgRecovery *self);
