/* Where an encoder's bytes go: a PgSafeFile, behind a buffer. The first error is kept, and
 * what is written after it is dropped. */
#pragma once

#include "base/safe-write.h"

#include <cairo.h>

typedef struct {
  PgSafeFile *file;
  GString *buffer;
  GCancellable *cancellable;
  GError *error;
} PgSink;

PgSink *pg_sink_new(GFile *file, GCancellable *cancellable, GError **error);
/* Removes the temporary file, unless `file` was committed or taken. */
void pg_sink_free(PgSink *sink);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSink, pg_sink_free)

/* Whether the sink still takes bytes: nothing has failed or been cancelled. */
gboolean pg_sink_is_open(PgSink *sink);
void pg_sink_write(PgSink *sink, gconstpointer data, gsize size);
/* A cairo_write_func_t, which makes cairo stop once the sink has an error. */
cairo_status_t pg_sink_write_for_cairo(void *sink, const unsigned char *data, unsigned int size);
/* Records an encoder's own failure. */
void pg_sink_fail(PgSink *sink, const char *cause);
void pg_sink_check_cairo(PgSink *sink, cairo_status_t status);

/* Writes what is left, or reports the error that was kept. Then `file` may be committed. */
gboolean pg_sink_finish(PgSink *sink, GError **error);
