/* What a set of tests catches, in words. */
#include "judge/testdata.h"

#include "base/words.h"

#include <glib/gi18n.h>

char *
pg_test_file_list_catches(const PgTestFile *test)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < test->catches->len; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "",
                           ((const PgMistake *)test->catches->pdata[i])->id);
  return g_string_free(text, FALSE);
}

guint
pg_test_data_count_catching(const PgTestData *data, const PgMistake *mistake)
{
  guint count = 0;

  for (guint i = 0; i < data->tests->len; i++)
    count += g_ptr_array_find(((PgTestFile *)data->tests->pdata[i])->catches, mistake, NULL);
  return count;
}

char *
pg_test_data_summarize(const PgTestData *data)
{
  const PgMistake *const *mistakes = pg_mistakes_of_problem(data->problem);
  guint count = data->tests->len, known = 0, caught = 0;

  for (; mistakes[known] != NULL; known++)
    caught += pg_test_data_count_catching(data, mistakes[known]) > 0;
  if (known == 0)
    return g_strdup_printf(ngettext("%s test. This problem has no catalogue of mistakes.",
                                    "%s tests. This problem has no catalogue of mistakes.", count),
                           pg_numeral(count).text);
  return g_strdup_printf(ngettext("%s test catches %u of the %u known mistakes.",
                                  "%s tests catch %u of the %u known mistakes.", count),
                         pg_numeral(count).text, caught, known);
}

char *
pg_test_data_tabulate(const PgTestData *data)
{
  const PgMistake *const *mistake = pg_mistakes_of_problem(data->problem);
  g_autofree char *summary = pg_test_data_summarize(data);
  GString *text = g_string_new("# ");

  g_string_append_printf(text, _("Test data for %s, seed %u"), data->problem->name, data->seed);
  g_string_append_printf(text, "\n\n%s\n", summary);
  if (*mistake == NULL)
    return g_string_free(text, FALSE);

  g_string_append_printf(text, "\n| %s | %s |\n|---|---|\n", _("Test"),
                         _("Mistakes that it catches"));
  for (guint i = 0; i < data->tests->len; i++) {
    const PgTestFile *test = data->tests->pdata[i];
    g_autofree char *catches = pg_test_file_list_catches(test);

    g_string_append_printf(text, "| %s | %s |\n", test->name, catches);
  }
  g_string_append_printf(text, "\n| %s | %s | %s |\n|---|---|---|\n", _("Mistake"),
                         _("Description"), _("Tests that catch it"));
  for (; *mistake != NULL; mistake++)
    g_string_append_printf(text, "| %s %s | %s | %u |\n", (*mistake)->id, (*mistake)->name,
                           _((*mistake)->title), pg_test_data_count_catching(data, *mistake));
  return g_string_free(text, FALSE);
}
