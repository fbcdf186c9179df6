/* The optional conformance cases, through the command. */
#include "cli/run.h"
#include "support/json-cases.h"
#include "support/support.h"

static void
test_judge(gconstpointer data)
{
  const char *name = data;
  g_autofree char *folder = test_case_path("judge");
  if (folder == NULL)
    return;

  g_autofree char *input = g_strdup_printf("%s/%s.in", folder, name);
  g_autofree char *answers = g_strdup_printf("%s/%s.ans", folder, name);
  g_autofree char *expected = NULL;
  const char *style = g_str_has_prefix(name, "kickstart") ? "codejam" : "plain";
  g_auto(Run) run = run_cli("", "solve", "--style", style, input);

  g_assert_true(g_file_get_contents(answers, &expected, NULL, NULL));
  g_assert_cmpstr(g_strchomp(run.out), ==, g_strchomp(expected));
  g_assert_cmpstr(run.err, ==, "");
}

static void
assert_boards(char *output, JsonObject *entry)
{
  JsonArray *boards = json_object_get_array_member(entry, "boards");
  JsonArray *answers = json_object_get_array_member(entry, "answers");
  g_auto(GStrv) lines = g_strsplit(g_strchomp(output), "\n", -1);

  g_assert_cmpuint(g_strv_length(lines), ==, json_array_get_length(boards));
  for (guint i = 0; lines[i] != NULL; i++) {
    g_autoptr(JsonNode) node = json_from_string(lines[i], NULL);
    JsonObject *result = json_node_get_object(node);
    const char *key = json_object_has_member(result, "clicks") ? "clicks" : "chains";

    g_assert_true(
        json_node_equal(json_object_get_member(result, "rows"), json_array_get_element(boards, i)));
    g_assert_cmpint(json_object_get_int_member(result, key), ==,
                    json_array_get_int_element(answers, i));
  }
}

static void
test_text(void)
{
  g_autofree char *index_path = test_case_path("text/index.json");
  if (index_path == NULL)
    return;

  g_autofree char *folder = g_path_get_dirname(index_path);
  g_autoptr(JsonArray) entries = test_load_cases("text/index.json");
  for (guint i = 0; i < json_array_get_length(entries); i++) {
    JsonObject *entry = json_array_get_object_element(entries, i);
    const char *name = json_object_get_string_member(entry, "file");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_auto(Run) run = run_cli("", "solve", "--json", path);

    g_test_message("%s", name);
    if (json_object_has_member(entry, "error")) {
      g_assert_cmpint(run.status, ==, 2);
      g_assert_cmpstr(run.out, ==, "");
    } else {
      assert_boards(run.out, entry);
    }
  }
}

/* The order of the solutions is free. */
static void
assert_solutions(const char *line, JsonArray *expected)
{
  g_autoptr(JsonNode) node = json_from_string(line, NULL);
  JsonObject *result = json_node_get_object(node);
  JsonArray *found = json_object_get_array_member(result, "solutions");

  g_assert_true(json_object_get_boolean_member(result, "complete"));
  g_assert_cmpint(json_object_get_int_member(result, "count"), ==, json_array_get_length(expected));
  for (guint i = 0; i < json_array_get_length(expected); i++) {
    guint n_equal = 0;

    for (guint j = 0; j < json_array_get_length(found); j++)
      n_equal +=
          json_node_equal(json_array_get_element(expected, i), json_array_get_element(found, j));
    g_assert_cmpuint(n_equal, ==, 1);
  }
}

static void
test_nazo(void)
{
  g_autoptr(JsonArray) entries = test_load_cases("puyo/nazo.json");
  if (entries == NULL)
    return;

  /* With these two members, an entry is a puzzle of a document. */
  for (guint i = 0; i < json_array_get_length(entries); i++) {
    JsonObject *entry = json_array_get_object_element(entries, i);
    json_object_set_string_member(entry, "kind", "puyo");
    json_object_set_member(entry, "rules",
                           json_from_string("{\"hidden_rows\": 1, \"fall_first\": true}", NULL));
  }

  g_autoptr(JsonNode) list = json_node_init_array(json_node_alloc(), entries);
  g_autofree char *puzzles = json_to_string(list, FALSE);
  g_autofree char *document =
      g_strdup_printf("{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": %s}", puzzles);
  g_auto(Run) run = run_cli(document, "nazo", "--json");
  g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);

  g_assert_cmpint(run.status, ==, 0);
  g_assert_cmpuint(g_strv_length(lines), ==, json_array_get_length(entries));
  for (guint i = 0; lines[i] != NULL; i++)
    assert_solutions(lines[i], json_object_get_array_member(
                                   json_array_get_object_element(entries, i), "solutions"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/cases/kickstart-sample", "kickstart-sample", test_judge);
  g_test_add_data_func("/cases/kickstart-small", "kickstart-small", test_judge);
  g_test_add_data_func("/cases/kickstart-large", "kickstart-large", test_judge);
  g_test_add_data_func("/cases/boj11559", "boj11559", test_judge);
  g_test_add_data_func("/cases/mooyo-sample", "mooyo-sample", test_judge);
  g_test_add_func("/cases/text", test_text);
  g_test_add_func("/cases/nazo", test_nazo);
  return g_test_run();
}
