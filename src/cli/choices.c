#include "cli/choices.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

int
pg_cli_choose(const char *option, const char *word, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++) {
    if (g_strcmp0(words[i], word) == 0)
      return i;
  }

  g_autofree char *offered = g_strjoinv(", ", (char **)words);
  if (word == NULL)
    pg_cli_say(NULL, 0, _("%s is needed, with one of these: %s"), option, offered);
  else
    pg_cli_say(NULL, 0, _("%s is “%s”, which is none of these: %s"), option, word, offered);
  return -1;
}

GOptionEntry
pg_cli_problem_entry(char **id)
{
  return (GOptionEntry){
      .long_name = "problem",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = id,
      .description = N_("The problem: swea1868, kickstart, boj11559 or mooyo"),
      .arg_description = N_("PROBLEM"),
  };
}

const PgProblem *
pg_cli_choose_problem(const char *id)
{
  g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(0, NULL, TRUE);

  for (const PgProblem *const *known = pg_problems_list(); *known != NULL; known++)
    g_ptr_array_add(ids, (gpointer)(*known)->id);
  if (pg_cli_choose("--problem", id, (const char *const *)ids->pdata) < 0)
    return NULL;
  return pg_problem_find(id);
}

GStrv
pg_cli_list_writers(void)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    if ((*format)->write != NULL)
      g_strv_builder_add(ids, (*format)->id);
  }
  return g_strv_builder_end(ids);
}

const PgFormat *
pg_cli_choose_format(const char *id)
{
  g_auto(GStrv) ids = pg_cli_list_writers();

  return pg_cli_choose("--to", id, (const char *const *)ids) >= 0 ? pg_format_find(id) : NULL;
}
