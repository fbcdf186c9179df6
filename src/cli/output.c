/* Standard output and standard error. */
#include "cli/cli.h"

#include "base/escape.h"
#include "base/streams.h"

#include <errno.h>
#include <glib/gi18n.h>

enum {
  DRAIN_BYTES = 64 * 1024
};

static GString *pending;
static int write_error;

GString *
pg_cli_output(void)
{
  if (pending == NULL)
    pending = g_string_new(NULL);
  return pending;
}

/* Escapes control characters for a terminal only. Returns 0, or the value of errno. */
static int
write_output(FILE *stream, const char *data, gsize size)
{
  g_autoptr(GString) shown = NULL;

  if (size > 0 && pg_stream_is_terminal(stream)) {
    shown = g_string_sized_new(size);
    pg_append_escaped(shown, data, (gssize)size, "\n\t");
    data = shown->str;
    size = shown->len;
  }
  return pg_stream_write(stream, data, size);
}

gboolean
pg_cli_flush(void)
{
  GString *output = pg_cli_output();

  if (write_error == 0)
    write_error = write_output(stdout, output->str, output->len);
  g_string_truncate(output, 0);
  return write_error == 0;
}

gboolean
pg_cli_drain(void)
{
  return pg_cli_output()->len < DRAIN_BYTES ? write_error == 0 : pg_cli_flush();
}

PgExit
pg_cli_finish(PgExit status)
{
  if (pg_cli_flush())
    return status;
  pg_cli_say(NULL, 0, _("Cannot write to standard output: %s"), g_strerror(write_error));
  return PG_EXIT_BAD_INPUT;
}

gboolean
pg_cli_write_stream(const char *path, GBytes *contents, const char *binary_format)
{
  FILE *stream = pg_stream_open(path);
  gsize size;
  const char *data = g_bytes_get_data(contents, &size);
  gboolean would_garble = stream != NULL && binary_format != NULL && pg_stream_is_terminal(stream);
  int number = stream == NULL ? errno : 0;

  if (stream != NULL && !would_garble && size > 0)
    number = write_output(stream, data, size);
  if (stream != NULL && fclose(stream) != 0 && number == 0)
    number = errno;

  if (would_garble)
    pg_cli_say(NULL, 0, _("The format “%s” is binary and would garble the terminal; use -o FILE"),
               binary_format);
  else if (number != 0 && g_str_equal(path, "-"))
    write_error = number;
  else if (number != 0)
    pg_cli_say(path, 0, "%s", g_strerror(number));
  return !would_garble && number == 0;
}

void
pg_cli_say(const char *place, guint line, const char *format, ...)
{
  g_autoptr(GString) message = g_string_new(PG_CLI_NAME ": ");
  g_autoptr(GString) shown = g_string_new(NULL);
  va_list arguments;

  if (place != NULL && line > 0)
    g_string_append_printf(message, "%s:%u: ", place, line);
  else if (place != NULL)
    g_string_append_printf(message, "%s: ", place);

  va_start(arguments, format);
  g_string_append_vprintf(message, format, arguments);
  va_end(arguments);
  pg_append_escaped(shown, message->str, (gssize)message->len, "");
  g_string_append_c(shown, '\n');

  /* Pending results go first, since one terminal may show both streams. g_printerr() is avoided
   * because in the C locale it turns the letters of a file's name into question marks. */
  pg_cli_flush();
  pg_stream_write(stderr, shown->str, shown->len);
}
