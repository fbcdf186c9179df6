/* One save, with the checks against losing anything. It is atomically counted, for its worker. */
#pragma once

#include "base/runner.h"
#include "formats/formats.h"

#define PG_SAVE_ERROR (pg_save_error_quark())

typedef enum {
  PG_SAVE_ERROR_LOSSY,    /* The message says what the format would lose. */
  PG_SAVE_ERROR_CONFLICT, /* There is a file that the save may not replace. */
} PgSaveError;

GQuark pg_save_error_quark(void);

typedef enum {
  PG_REPLACE_NOTHING,
  PG_REPLACE_UNCHANGED, /* Replaces only a file whose contents still match `etag`. */
  PG_REPLACE_ANYTHING,
} PgReplace;

typedef struct {
  GFile *file;
  const PgFormat *format;
  PgReplace replace;
  char *etag;
  PgCollection *collection;
  guint64 version; /* The document's version when `collection` was copied. */
} PgSave;

/* The caller sets the other fields, and any that were NULL here, before the job starts. */
PgSave *pg_save_new(GFile *file, const PgFormat *format, PgReplace replace);
PgSave *pg_save_ref(PgSave *save);
void pg_save_unref(PgSave *save);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSave, pg_save_unref)

/* The job's input is a PgSave, and its result is the etag of the contents that it wrote. */
extern const PgJob pg_save_job;
