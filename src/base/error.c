#include "base/error.h"

#include <errno.h>
#include <gio/gio.h>

typedef struct {
  guint line;
} PgErrorPrivate;

static void
pg_error_private_init(PgErrorPrivate *place)
{
  place->line = 0;
}

static void
pg_error_private_copy(const PgErrorPrivate *source, PgErrorPrivate *copy)
{
  *copy = *source;
}

static void
pg_error_private_clear(PgErrorPrivate *place)
{
}

G_DEFINE_EXTENDED_ERROR(PgError, pg_error)

gboolean
pg_fail(GError **error, PgError code, guint line, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  GError *failure = g_error_new_valist(PG_ERROR, code, format, arguments);
  va_end(arguments);

  pg_error_get_private(failure)->line = line;
  g_propagate_error(error, failure);
  return FALSE;
}

gboolean
pg_fail_with_errno(GError **error)
{
  int number = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
  return FALSE;
}

guint
pg_error_get_line(const GError *error)
{
  return error->domain == PG_ERROR ? pg_error_get_private(error)->line : 0;
}
