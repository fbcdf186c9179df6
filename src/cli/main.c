/* popgrid-cli: finds the command that the first argument names, and runs it. */
#include "config.h"

#include "base/streams.h"
#include "base/words.h"
#include "cli/cli.h"

#include <glib/gi18n.h>

static const PgCliCommand *const commands[] = {
    &pg_command_solve,    &pg_command_convert, &pg_command_export, &pg_command_check,
    &pg_command_testdata, &pg_command_nazo,    &pg_command_chords, &pg_command_no_guess,
    &pg_command_generate, &pg_command_repair,  &pg_command_refine, &pg_command_extend,
};

static void
print_help(void)
{
  GString *output = pg_cli_output();

  g_string_append_printf(output, "%s\n  %s\n  " PG_CLI_NAME " --help | --version\n\n%s\n",
                         _("Usage:"), _("popgrid-cli COMMAND [OPTION...] [INPUT...]"),
                         _("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(output, "  %-10s%s\n", commands[i]->name, _(commands[i]->summary));
  g_string_append_printf(output, "\n%s\n", _("Examples:"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(output, "  " PG_CLI_NAME " %s %s\n", commands[i]->name,
                           commands[i]->examples[0]);
  g_string_append_printf(output, "\n%s\n",
                         _("Run \"popgrid-cli COMMAND --help\" for the options of a command."));
}

static PgExit
dispatch(char **arguments)
{
  const char *name = arguments[0];

  if (name == NULL) {
    pg_cli_say(NULL, 0, _("A command is needed; see “popgrid-cli --help”"));
    return PG_EXIT_BAD_INPUT;
  }
  if (g_str_equal(name, "--help") || g_str_equal(name, "-h")) {
    print_help();
    return PG_EXIT_DONE;
  }
  if (g_str_equal(name, "--version")) {
    g_string_append(pg_cli_output(), PG_CLI_NAME " " PG_VERSION "\n");
    return PG_EXIT_DONE;
  }

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(name, commands[i]->name))
      return commands[i]->run(arguments);
  }
  pg_cli_say(NULL, 0, _("There is no command “%s”; see “popgrid-cli --help”"), name);
  return PG_EXIT_BAD_INPUT;
}

int
main(int argc, char **argv)
{
  g_auto(GStrv) arguments = pg_dup_arguments(argc, argv);

  pg_words_init();
  return (int)pg_cli_finish(dispatch(arguments));
}
