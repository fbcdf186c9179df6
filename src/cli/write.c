/* Writing puzzles in a format, for convert and generate. */
#include "cli/cli.h"

#include "document/safe-write.h"

#include <glib/gi18n.h>
#include <unistd.h>

static PgExit
write_file(const char *path, GBytes *contents)
{
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GError) error = NULL;

  if (pg_write_file_safely(file, contents, NULL, &error))
    return PG_EXIT_DONE;
  pg_cli_say(path, 0, "%s", error->message);
  return PG_EXIT_BAD_INPUT;
}

PgExit
pg_cli_write(const PgFormat *format, const PgCollection *collection, const char *path)
{
  gboolean to_output = path == NULL || g_str_equal(path, "-");
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;

  if (to_output && format->binary && isatty(STDOUT_FILENO)) {
    pg_cli_say(NULL, 0, _("The format “%s” is binary and would garble the terminal; use -o FILE"),
               format->id);
    return PG_EXIT_BAD_INPUT;
  }
  if (!to_output && *path == '\0') {
    pg_cli_say(NULL, 0, _("The name of the output is empty"));
    return PG_EXIT_BAD_INPUT;
  }

  g_autoptr(GBytes) contents = pg_write_bytes(format, collection, losses, NULL, &error);
  if (contents == NULL) {
    pg_cli_say(NULL, 0, "%s", error->message);
    return PG_EXIT_BAD_INPUT;
  }
  for (guint i = 0; i < losses->len; i++)
    pg_cli_say(NULL, 0, "%s", (const char *)losses->pdata[i]);
  if (!to_output)
    return write_file(path, contents);

  g_string_append_len(pg_cli_output(), g_bytes_get_data(contents, NULL),
                      (gssize)g_bytes_get_size(contents));
  return PG_EXIT_DONE;
}
