/* Standard output and standard error. */
#include "cli/cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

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

gboolean
pg_cli_flush(void)
{
  GString *output = pg_cli_output();

  if (write_error == 0 &&
      (fwrite(output->str, 1, output->len, stdout) < output->len || fflush(stdout) != 0))
    write_error = errno;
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

void
pg_cli_say(const char *place, guint line, const char *format, ...)
{
  g_autoptr(GString) message = g_string_new(PG_CLI_NAME ": ");
  va_list arguments;

  if (place != NULL && line > 0)
    g_string_append_printf(message, "%s:%u: ", place, line);
  else if (place != NULL)
    g_string_append_printf(message, "%s: ", place);

  va_start(arguments, format);
  g_string_append_vprintf(message, format, arguments);
  va_end(arguments);
  g_string_append_c(message, '\n');

  /* Results so far go first, for a terminal that shows both. Not g_printerr(), which in the C
   * locale turns the letters of a file's name into question marks. */
  pg_cli_flush();
  (void)fputs(message->str, stderr);
}
