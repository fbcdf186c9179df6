/* The optional conformance cases: chains that other simulators state, and a judge's fields. */
#include "fields.h"
#include "kinds/puyo/links.h"
#include "support/json-cases.h"

static void
check_chain(JsonObject *expected)
{
  g_autofree char *rows = test_case_rows(expected, "rows");
  g_autofree char *final_rows = test_case_rows(expected, "final");
  JsonArray *scores = json_object_get_array_member(expected, "step_scores");
  PgPuyoRules rules = PG_PUYO_TSU;

  rules.hidden_rows = (int)json_object_get_int_member(expected, "hidden_rows");

  g_autoptr(PgPuzzle) puzzle = field_new(rows, rules);
  g_autoptr(PgTimeline) links = pg_puyo_links_new(puzzle, NULL);
  g_autoptr(PgGrid) final = NULL;
  PgPuyoOutcome outcome = field_solve(puzzle, &final);

  assert_grid(final, final_rows);
  g_assert_cmpint(outcome.chains, ==, json_object_get_int_member(expected, "chains"));
  g_assert_cmpint(outcome.score, ==, json_object_get_int_member(expected, "score"));
  g_assert_cmpuint(links->length, ==, json_array_get_length(scores));
  for (guint step = 1; step <= links->length; step++) {
    g_autoptr(PgPuyoLink) link = pg_puyo_links_get(links, step);
    g_assert_cmpint(link->score, ==, json_array_get_int_element(scores, step - 1));
  }
}

static void
test_chains(void)
{
  test_each_case("puyo/chains.json", check_chain);
}

/* NULL when the case is absent. */
static GStrv
split_case(const char *name, const char *separator)
{
  g_autofree char *path = test_case_path(name);
  g_autofree char *text = NULL;

  if (path == NULL)
    return NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return g_strsplit(g_strchomp(text), separator, -1);
}

static void
test_baekjoon(void)
{
  g_auto(GStrv) fields = split_case("judge/boj11559.in", "\n\n");
  g_auto(GStrv) answers = split_case("judge/boj11559.ans", "\n");

  if (fields == NULL || answers == NULL)
    return;

  g_assert_nonnull(fields[0]);
  g_assert_cmpuint(g_strv_length(fields), ==, g_strv_length(answers));
  for (int i = 0; fields[i] != NULL; i++) {
    g_autoptr(PgPuzzle) puzzle = field_new(g_strdelimit(fields[i], "\n", '/'), PG_PUYO_CLASSIC);

    g_assert_cmpuint(field_solve(puzzle, NULL).chains, ==, g_ascii_strtoull(answers[i], NULL, 10));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puyo/cases/chains", test_chains);
  g_test_add_func("/puyo/cases/baekjoon", test_baekjoon);
  return g_test_run();
}
