#include "base/bounded-read.h"

#include "base/error.h"
#include "base/files.h"

#include <glib/gi18n.h>

enum {
  CHUNK_BYTES = 256 * 1024
};

gboolean
pg_check_input_size(guint64 size, gsize limit, GError **error)
{
  return size <= limit ||
         pg_fail(error, PG_ERROR_LIMIT, 0, _("The input is larger than the limit of %d MiB"),
                 (int)(limit >> 20));
}

GBytes *
pg_load_stream(GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();

  for (;;) {
    guint length = bytes->len;
    g_byte_array_set_size(bytes, length + CHUNK_BYTES);

    gssize got = g_input_stream_read(stream, bytes->data + length, CHUNK_BYTES, cancellable, error);
    if (got < 0 || !pg_check_input_size(length + got, limit, error))
      return NULL;
    g_byte_array_set_size(bytes, length + got);
    if (got == 0)
      return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
  }
}

static GBytes *
load_path(const char *path, gsize limit, GCancellable *cancellable, GError **error)
{
  guint64 size = 0;
  g_autoptr(GInputStream) stream = pg_open_for_reading(path, &size, error);

  if (stream == NULL || !pg_check_input_size(size, limit, error))
    return NULL;
  return pg_load_stream(stream, limit, cancellable, error);
}

GBytes *
pg_load_file(GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  if (file != NULL && !g_file_is_native(file)) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Popgrid opens only files on this computer"));
    return NULL;
  }
  return load_path(file != NULL ? g_file_peek_path(file) : NULL, limit, cancellable, error);
}

GBytes *
pg_load_regular_file(const char *path, gsize limit, GCancellable *cancellable, GError **error)
{
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                        _("It is not an ordinary file"));
    return NULL;
  }
  return load_path(path, limit, cancellable, error);
}
