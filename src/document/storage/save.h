/* One save, and the checks that keep it from losing anything. Atomically counted, since a worker
 * runs it. */
#pragma once

#include "base/runner.h"
#include "formats/formats.h"

#define PG_SAVE_ERROR (pg_save_error_quark())

typedef enum {
  PG_SAVE_ERROR_LOSSY,      /* The message says what the format would lose. */
  PG_SAVE_ERROR_IN_THE_WAY, /* There is a file that the save may not replace. */
} PgSaveError;

GQuark pg_save_error_quark(void);

typedef enum {
  PG_REPLACE_NOTHING,
  PG_REPLACE_UNCHANGED, /* A file that still has `etag`. */
  PG_REPLACE_ANYTHING,
} PgReplace;

typedef struct {
  GFile *file;
  const PgFormat *format;
  PgReplace replace;
  char *etag;
  PgCollection *collection;
  guint64 version; /* Of the document that `collection` is a copy of. */
} PgSave;

/* The rest is filled in before the job starts; so are `file` and `format`, if they are NULL. */
PgSave *pg_save_new(GFile *file, const PgFormat *format, PgReplace replace);
PgSave *pg_save_ref(PgSave *save);
void pg_save_unref(PgSave *save);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSave, pg_save_unref)

/* From a PgSave to the etag of what it wrote. */
extern const PgJob pg_save_job;
