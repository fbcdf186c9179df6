#include "cli/options.h"

#include <glib/gi18n.h>

enum {
  MAX_THREADS = 256,
  MAX_SEARCH_SECONDS = 1000000,
};

void
pg_cli_print_examples(const char *name, const char *const *examples)
{
  GString *output = pg_cli_output();

  g_string_append_printf(output, "\n%s\n", _("Examples:"));
  for (; *examples != NULL; examples++)
    g_string_append_printf(output, "  " PG_CLI_NAME " %s %s\n", name, *examples);
}

static void
print_help(const PgHelp *help, GOptionContext *context)
{
  g_autofree char *text = g_option_context_get_help(context, TRUE, NULL);

  g_string_append_printf(pg_cli_output(), "%s\n", g_strchomp(text));
  pg_cli_print_examples(help->name, help->examples);
}

gboolean
pg_cli_parse_options(const PgHelp *help, const GOptionEntry *const *tables, char **arguments,
                     PgExit *status)
{
  gboolean wants_help = FALSE;
  const GOptionEntry entries[] = {
      {"help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_("Show this help")},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_autofree char *program = g_strconcat(PG_CLI_NAME " ", help->name, NULL);
  g_auto(GStrv) words = g_strdupv(arguments);
  g_autoptr(GError) error = NULL;

  g_set_prgname(program);
  /* GLib's own --help would exit without checking that it was written. */
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_summary(context, help->summary);
  g_option_context_set_description(context, help->description);
  for (; *tables != NULL; tables++)
    g_option_context_add_main_entries(context, *tables, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

  *status = PG_EXIT_BAD_INPUT;
  if (!g_option_context_parse_strv(context, &words, &error)) {
    /* Translators: a message such as “Unknown option -p”, then the name of a command. */
    pg_cli_say(NULL, 0, _("%s; see “%s --help”"), error->message, program);
    return FALSE;
  }
  if (wants_help) {
    print_help(help, context);
    *status = PG_EXIT_DONE;
    return FALSE;
  }
  /* Words are left over only where no table takes them. */
  if (words[1] != NULL && !(g_str_equal(words[1], "--") && words[2] == NULL)) {
    pg_cli_say(NULL, 0, _("“%s” is not an option; see “%s --help”"), words[1], program);
    return FALSE;
  }
  return TRUE;
}

GOptionEntry *
pg_cli_join_entries(const GOptionEntry *first, const GOptionEntry *second)
{
  GArray *all = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));

  for (; first != NULL && first->long_name != NULL; first++)
    g_array_append_vals(all, first, 1);
  for (; second->long_name != NULL; second++)
    g_array_append_vals(all, second, 1);
  return (gpointer)g_array_free(all, FALSE);
}

gboolean
pg_cli_parse_number(const char *option, const char *text, guint64 min, guint64 max, guint64 *value)
{
  if (text == NULL || g_ascii_string_to_unsigned(text, 10, min, max, value, NULL))
    return TRUE;
  pg_cli_say(NULL, 0, _("%s takes a number from %llu to %llu, not “%s”"), option,
             (unsigned long long)min, (unsigned long long)max, text);
  return FALSE;
}

gboolean
pg_cli_parse_int(const char *option, const char *text, int min, int max, int *value)
{
  guint64 number = *value;

  if (!pg_cli_parse_number(option, text, min, max, &number))
    return FALSE;
  *value = (int)number;
  return TRUE;
}

gboolean
pg_cli_split_pair(const char *text, const char *separators, gboolean may_omit, guint pair[2])
{
  g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);

  if (g_strv_length(parts) != 2)
    return FALSE;
  for (int i = 0; i < 2; i++) {
    guint64 number;

    if (g_ascii_string_to_unsigned(g_strstrip(parts[i]), 10, 0, G_MAXINT, &number, NULL))
      pair[i] = (guint)number;
    else if (!may_omit || *parts[i] != '\0')
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_cli_parse_time_limit(const char *text, int max, double *seconds)
{
  char *end;

  if (text == NULL)
    return TRUE;
  *seconds = g_ascii_strtod(text, &end);
  if (*end == '\0' && *seconds > 0 && *seconds <= max)
    return TRUE;
  pg_cli_say(NULL, 0, _("--time-limit takes more than 0 and at most %d seconds, not “%s”"), max,
             text);
  return FALSE;
}

void
pg_limit_options_clear(PgLimitOptions *options)
{
  g_free(options->threads);
  g_free(options->time_limit);
}

GOptionEntry
pg_cli_threads_entry(PgLimitOptions *options)
{
  return (GOptionEntry){
      .long_name = "threads",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &options->threads,
      .description = N_("Search on this many threads instead of one a core"),
      .arg_description = "N",
  };
}

GOptionEntry
pg_cli_time_limit_entry(PgLimitOptions *options)
{
  return (GOptionEntry){
      .long_name = "time-limit",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &options->time_limit,
      .description = N_("Give up on a puzzle after this time"),
      .arg_description = N_("SECONDS"),
  };
}

gboolean
pg_cli_parse_limits(const PgLimitOptions *options, PgSearchLimits *limits)
{
  guint64 threads = limits->threads;

  if (!pg_cli_parse_number("--threads", options->threads, 1, MAX_THREADS, &threads))
    return FALSE;
  limits->threads = (guint)threads;
  return pg_cli_parse_time_limit(options->time_limit, MAX_SEARCH_SECONDS, &limits->seconds);
}
