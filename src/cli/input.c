/* A command's options, and the inputs that they name. */
#include "cli/cli.h"

#include "base/error.h"
#include "base/streams.h"
#include "cli/choices.h"
#include "cli/options.h"
#include "formats/links.h"

#include <glib/gi18n.h>
#include <string.h>

void
pg_inputs_clear(PgInputs *inputs)
{
  g_clear_pointer(&inputs->names, g_strfreev);
}

static GStrv
list_kinds(void)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++)
    g_strv_builder_add(ids, (*kind)->id);
  return g_strv_builder_end(ids);
}

static gboolean
choose_read_options(const char *kind, const char *rules, PgReadOptions *options)
{
  g_auto(GStrv) kinds = list_kinds();
  static const char *const rule_names[] = {"classic", "tsu", NULL};

  if ((kind != NULL && pg_cli_choose("--kind", kind, (const char *const *)kinds) < 0) ||
      (rules != NULL && pg_cli_choose("--rules", rules, rule_names) < 0))
    return FALSE;
  if (kind != NULL)
    options->kind = pg_kind_find(kind);
  if (rules != NULL)
    options->rules = g_str_equal(rules, "tsu") ? PG_RULES_TSU : PG_RULES_CLASSIC;
  return TRUE;
}

gboolean
pg_cli_parse(const PgCliCommand *command, const GOptionEntry *entries, char **arguments,
             PgInputs *inputs, PgExit *status)
{
  g_auto(GStrv) kinds = list_kinds();
  g_autofree char *kind_choices = g_strjoinv("|", kinds);
  g_autofree char *kind = NULL;
  g_autofree char *rules = NULL;
  const GOptionEntry shared[] = {
      {"kind", 0, 0, G_OPTION_ARG_STRING, &kind,
       N_("How to read a board that could be of several kinds"), kind_choices},
      {"rules", 0, 0, G_OPTION_ARG_STRING, &rules, N_("The rules of Puyo fields in plain text"),
       "classic|tsu"},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &inputs->names, NULL,
       command->one_input ? N_("[INPUT]") : N_("[INPUT...]")},
      G_OPTION_ENTRY_NULL,
  };
  PgHelp help = {
      .name = command->name,
      .summary = _(command->summary),
      .description = command->optional_input
                         ? _("An INPUT is a file or a share link. With -, reads standard input.")
                         : _("An INPUT is a file or a share link. With -, or with none, reads "
                             "standard input."),
      .examples = command->examples,
  };

  if (!pg_cli_parse_options(&help, (const GOptionEntry *const[]){entries, shared, NULL}, arguments,
                            status))
    return FALSE;
  if (inputs->names == NULL && !command->optional_input)
    inputs->names = g_strdupv((char *[]){(char *)"-", NULL});
  if (command->one_input && inputs->names != NULL && inputs->names[1] != NULL) {
    pg_cli_say(NULL, 0, _("The command “%s” takes one input, and “%s” is a second"), command->name,
               inputs->names[1]);
    return FALSE;
  }
  return choose_read_options(kind, rules, &inputs->options);
}

/* A colon alone does not make an address: "week:3.txt" is a file. The local VFS keeps GIO from
 * loading its network modules. */
static GFile *
find_file(const char *name)
{
  if (g_uri_peek_scheme(name) != NULL && strstr(name, "://") != NULL)
    return g_vfs_get_file_for_uri(g_vfs_get_local(), name);
  return g_vfs_get_file_for_path(g_vfs_get_local(), name);
}

GFile *
pg_cli_find_input(const char *name)
{
  g_autofree char *path = g_str_equal(name, "-") ? pg_stream_dup_path(stdin) : g_strdup(name);

  return pg_is_link(name) ? NULL : find_file(path);
}

const char *
pg_cli_name_input(const char *name)
{
  if (g_str_equal(name, "-"))
    return "<stdin>";
  return pg_is_link(name) ? "<link>" : name;
}

char *
pg_cli_name_puzzle(const char *name, guint index, guint count)
{
  name = pg_cli_name_input(name);
  /* Translators: the name of a file, then the number of a puzzle in it. */
  return count > 1 ? g_strdup_printf(_("%s, puzzle %u"), name, index + 1) : g_strdup(name);
}

PgReading *
pg_cli_read(const char *name, const PgReadOptions *options)
{
  g_autoptr(GError) error = NULL;
  PgReading *reading;

  if (*name == '\0') {
    pg_cli_say(NULL, 0, _("The name of an input is empty"));
    return NULL;
  }
  if (pg_is_link(name)) {
    reading = pg_read_link(name, options, &error);
  } else {
    g_autoptr(GFile) file = g_str_equal(name, "-") ? NULL : find_file(name);
    reading = pg_read_file(file, options, &error);
  }

  name = pg_cli_name_input(name);
  if (reading == NULL) {
    pg_cli_say(name, pg_error_get_line(error), "%s", error->message);
    if (g_error_matches(error, PG_ERROR, PG_ERROR_AMBIGUOUS))
      pg_cli_say(name, pg_error_get_line(error),
                 _("Choose with --kind mines, --kind puyo or --kind position"));
    return NULL;
  }
  for (guint i = 0; i < reading->notes->len; i++) {
    const PgReadingNote *note = &g_array_index(reading->notes, PgReadingNote, i);
    pg_cli_say(name, note->line, "%s", note->text);
  }
  return reading;
}
