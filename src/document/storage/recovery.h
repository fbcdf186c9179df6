/* Keeps a copy of a document for as long as it is unsaved, and finds such copies after a crash. */
#pragma once

#include "document/editor/editor.h"
#include "document/storage/backup.h"
#include "document/storage/recovery-file.h"
#include "document/storage/storage.h"

/* A recovery file whose owner has died. Exactly one of `backup` and `error` is set. */
typedef struct {
  PgRecoveryFile *file;
  PgBackup *backup;
  GError *error;
} PgOrphan;

/* The job takes a folder's path, returns a GPtrArray of PgOrphan, and removes no recovery file. */
extern const PgJob pg_find_orphans_job;

char *pg_recovery_dup_folder(void);

/* Signal "write-ended": a write has succeeded or failed, so pg_recovery_is_busy() may be FALSE.
 * Signal "failed" (const char *cause): no copy could be written. The write is retried, and the
 * signal comes again only after a success. Releasing a PgRecovery leaves the copy on the disk. */
#define PG_TYPE_RECOVERY (pg_recovery_get_type())
G_DECLARE_FINAL_TYPE(PgRecovery, pg_recovery, PG, RECOVERY, GObject)

/* A piece that floats in `editor` is unsaved work too, and is kept at its present position. */
PgRecovery *pg_recovery_new(PgDocument *document, PgStorage *storage, PgEditor *editor,
                            const char *folder);

/* Moves the puzzles of `orphan` into the document as unsaved work, and reuses the orphan's file. */
void pg_recovery_restore(PgRecovery *self, PgOrphan *orphan);
/* Brings the copy up to date without the usual delay. */
void pg_recovery_hurry(PgRecovery *self);
/* Whether a write is running or due. The retry of a failed write does not count as due. */
gboolean pg_recovery_is_busy(PgRecovery *self);
/* Removes the copy, and makes no more: the user has given the work up. */
void pg_recovery_discard(PgRecovery *self);
