/* Getting the bytes of a file or a pipe. */
#include "formats/formats.h"

#include "base/error.h"
#include "formats/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  CHUNK_BYTES = 256 * 1024
};

/* GIO's own messages repeat the name of the file, which callers already show. */
static void
set_system_error(GError **error, int number)
{
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
}

GBytes *
pg_load_stream(GInputStream *stream, gsize expected, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) bytes = g_byte_array_sized_new(expected + CHUNK_BYTES);

  for (;;) {
    guint length = bytes->len;
    g_byte_array_set_size(bytes, length + CHUNK_BYTES);

    gssize got = g_input_stream_read(stream, bytes->data + length, CHUNK_BYTES, cancellable, error);
    if (got < 0 || !pg_input_check_size(length + got, error))
      return NULL;
    g_byte_array_set_size(bytes, length + got);
    if (got == 0)
      return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
  }
}

PgReading *
pg_read_descriptor(int descriptor, const PgReadOptions *options, GError **error)
{
  struct stat status;

  if (fstat(descriptor, &status) != 0) {
    set_system_error(error, errno);
    return NULL;
  }
  if (S_ISDIR(status.st_mode)) {
    pg_fail(error, PG_ERROR_INVALID, 0, _("This is a folder, not a file"));
    return NULL;
  }

  guint64 size = S_ISREG(status.st_mode) ? status.st_size : 0;
  if (!pg_input_check_size(size, error))
    return NULL;

  g_autoptr(GInputStream) stream = g_unix_input_stream_new(descriptor, FALSE);
  g_autoptr(GBytes) input =
      pg_load_stream(stream, size, options != NULL ? options->cancellable : NULL, error);
  return input != NULL ? pg_read_bytes(input, options, error) : NULL;
}

PgReading *
pg_read_file(GFile *file, const PgReadOptions *options, GError **error)
{
  if (!g_file_is_native(file)) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Popgrid opens only files on this computer"));
    return NULL;
  }

  /* Otherwise opening a named pipe waits for a writer, and that wait cannot be cancelled. */
  int descriptor = open(g_file_peek_path(file), O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
  if (descriptor < 0) {
    set_system_error(error, errno);
    return NULL;
  }

  PgReading *reading = pg_read_descriptor(descriptor, options, error);
  close(descriptor);
  return reading;
}
