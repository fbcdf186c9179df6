/* The bytes of a recovery file, as docs/files.md describes them. */
#pragma once

#include "formats/formats.h"

/* A document at one moment. */
typedef struct {
  PgCollection *collection;
  GVariant *origin; /* The document's file, as pg_storage_dup_origin() gives it. */
  guint shown;      /* The index of the puzzle in view. */
} PgBackup;

void pg_backup_free(PgBackup *backup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgBackup, pg_backup_free)

GBytes *pg_backup_write(const PgBackup *backup, GCancellable *cancellable, GError **error);
/* Bad input is a PG_ERROR with its line; a higher version is PG_ERROR_UNSUPPORTED. */
PgBackup *pg_backup_read(GBytes *input, GCancellable *cancellable, GError **error);
