#include "export/sink.h"

#include <glib/gi18n.h>

enum {
  BUFFER_BYTES = 64 * 1024
};

PgSink *
pg_sink_new(GFile *file, GCancellable *cancellable, GError **error)
{
  /* The safe file gets no cancellable, so that a cancel cannot stop a series of commits halfway. */
  PgSafeFile *safe_file = pg_safe_file_new(file, NULL, error);
  PgSink *sink;

  if (safe_file == NULL)
    return NULL;
  sink = g_new0(PgSink, 1);
  sink->file = safe_file;
  sink->buffer = g_string_new(NULL);
  g_set_object(&sink->cancellable, cancellable);
  return sink;
}

void
pg_sink_free(PgSink *sink)
{
  g_clear_pointer(&sink->file, pg_safe_file_free);
  g_string_free(sink->buffer, TRUE);
  g_clear_object(&sink->cancellable);
  g_clear_error(&sink->error);
  g_free(sink);
}

gboolean
pg_sink_is_open(PgSink *sink)
{
  return sink->error == NULL &&
         !g_cancellable_set_error_if_cancelled(sink->cancellable, &sink->error);
}

static void
flush(PgSink *sink)
{
  if (pg_sink_is_open(sink))
    pg_safe_file_write(sink->file, sink->buffer->str, sink->buffer->len, &sink->error);
  g_string_truncate(sink->buffer, 0);
}

void
pg_sink_write(PgSink *sink, gconstpointer data, gsize size)
{
  g_string_append_len(sink->buffer, data, (gssize)size);
  if (sink->buffer->len >= BUFFER_BYTES)
    flush(sink);
}

cairo_status_t
pg_sink_write_for_cairo(void *sink, const unsigned char *data, unsigned int size)
{
  pg_sink_write(sink, data, size);
  return ((PgSink *)sink)->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

void
pg_sink_fail(PgSink *sink, const char *cause)
{
  if (sink->error == NULL)
    g_set_error(&sink->error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be made: %s"),
                cause);
}

void
pg_sink_check_cairo(PgSink *sink, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS)
    pg_sink_fail(sink, cairo_status_to_string(status));
}

gboolean
pg_sink_finish(PgSink *sink, GError **error)
{
  flush(sink);
  if (pg_sink_is_open(sink))
    pg_safe_file_close(sink->file, &sink->error);
  if (pg_sink_is_open(sink))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&sink->error));
  return FALSE;
}
