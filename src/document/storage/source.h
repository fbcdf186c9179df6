/* Somewhere to read puzzles from. Sources are atomically counted, since a worker reads them. */
#pragma once

#include "base/runner.h"
#include "formats/formats.h"

typedef struct {
  GFile *file;          /* NULL unless it is a file. */
  GInputStream *stream; /* Read to its end into `bytes`, once. */
  GBytes *bytes;
  char *link;
  char *name;          /* For messages. */
  const PgKind *kind;  /* Set it to settle PG_ERROR_AMBIGUOUS, and read again. */
  char *etag;          /* Of what was read, if that was an ordinary file. */
  gboolean is_one_off; /* It cannot be opened again, so its puzzles are unsaved work. */
} PgSource;

/* A web address, as a browser drops it, gives the source of a link, which has no file. */
PgSource *pg_source_new_for_file(GFile *file);
/* It is decoded, never fetched. */
PgSource *pg_source_new_for_link(const char *link);
PgSource *pg_source_new_for_bytes(GBytes *bytes, const char *name);
PgSource *pg_source_new_for_stream(GInputStream *stream, const char *name);
PgSource *pg_source_ref(PgSource *source);
void pg_source_unref(PgSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSource, pg_source_unref)

/* From a PgSource to a PgReading. */
extern const PgJob pg_source_read_job;

/* The last part of the file's name, as valid UTF-8. */
char *pg_file_display_name(GFile *file);
/* Tells contents apart. GIO's entity tag is a time, which misses quick changes and is upset by
 * harmless ones. NULL for NULL. */
char *pg_etag_of(GBytes *contents);
