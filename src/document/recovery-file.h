/* The bytes of a recovery file, as docs/recovery.md describes them. */
#pragma once

#include "formats/formats.h"

/* A document at one moment. */
typedef struct {
  PgCollection *collection;
  GVariant *origin; /* From pg_storage_dup_origin(). */
  guint shown;      /* The index of the puzzle in view. */
} PgDraft;

void pg_draft_free(PgDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgDraft, pg_draft_free)

GBytes *pg_draft_write(const PgDraft *draft, GCancellable *cancellable, GError **error);
/* Bad input is a PG_ERROR with its line; a higher version is PG_ERROR_UNSUPPORTED. */
PgDraft *pg_draft_read(GBytes *input, GCancellable *cancellable, GError **error);
