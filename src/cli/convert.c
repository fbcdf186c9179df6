/* popgrid-cli convert */
#include "cli/cli.h"

#include "cli/choices.h"
#include "cli/in-place.h"

#include <glib/gi18n.h>

static PgExit
run(char **arguments)
{
  g_autofree char *id = NULL;
  g_autofree char *path = NULL;
  g_auto(GStrv) ids = pg_cli_list_writers();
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

  const PgFormat *format = pg_cli_choose_format(id);
  if (format == NULL)
    return PG_EXIT_BAD_INPUT;

  g_autoptr(PgReading) reading = pg_cli_read(inputs.names[0], &inputs.options);
  g_autoptr(GBytes) contents = reading != NULL ? pg_cli_encode(format, reading->collection) : NULL;
  const char *output = path != NULL ? path : "-";

  if (contents == NULL ||
      !pg_cli_check_rewrite(inputs.names[0], output, reading, &inputs.options, contents))
    return PG_EXIT_BAD_INPUT;
  return pg_cli_write(format, contents, output);
}

const PgCliCommand pg_command_convert = {
    .name = "convert",
    .summary = N_("Write the puzzles in another format"),
    .examples = (const char *const[]){"chain.popgrid --to puyop",
                                      "expert.mbf --to popgrid -o expert.popgrid", NULL},
    .one_input = TRUE,
    .run = run,
};
