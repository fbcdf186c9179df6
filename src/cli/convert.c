/* popgrid-cli convert */
#include "cli/cli.h"

#include "document/safe-write.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* The ids of the formats that can be written. */
static GStrv
list_writers(void)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    if ((*format)->write != NULL)
      g_strv_builder_add(ids, (*format)->id);
  }
  return g_strv_builder_end(ids);
}

const PgFormat *
pg_cli_choose_format(const char *option, const char *id)
{
  g_auto(GStrv) ids = list_writers();

  return pg_cli_choose(option, id, (const char *const *)ids) >= 0 ? pg_format_find(id) : NULL;
}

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

static PgExit
run(char **arguments)
{
  g_autofree char *id = NULL;
  g_autofree char *path = NULL;
  g_auto(GStrv) ids = list_writers();
  g_autofree char *offered = g_strjoinv(", ", ids);
  g_autofree char *about_formats = g_strdup_printf(_("One of these: %s"), offered);
  const GOptionEntry entries[] = {
      {"to", 0, 0, G_OPTION_ARG_STRING, &id, about_formats, N_("FORMAT")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
       N_("Write to this file instead of standard output"), N_("FILE")},
      G_OPTION_ENTRY_NULL,
  };
  g_auto(PgInputs) inputs = {0};
  PgExit status;

  if (!pg_cli_parse(&pg_command_convert, entries, arguments, &inputs, &status))
    return status;
  if (id == NULL) {
    pg_cli_say(NULL, 0, _("--to is needed, with one of these: %s"), offered);
    return PG_EXIT_BAD_INPUT;
  }

  const PgFormat *format = pg_cli_choose_format("--to", id);
  if (format == NULL)
    return PG_EXIT_BAD_INPUT;

  g_autoptr(PgReading) reading = pg_cli_read(inputs.names[0], &inputs.options);
  return reading != NULL ? pg_cli_write(format, reading->collection, path) : PG_EXIT_BAD_INPUT;
}

const PgCommand pg_command_convert = {
    .name = "convert",
    .summary = N_("Write the puzzles in another format"),
    .examples = (const char *const[]){"chain.popgrid --to puyop",
                                      "expert.mbf --to popgrid -o expert.popgrid", NULL},
    .one_input = TRUE,
    .run = run,
};
