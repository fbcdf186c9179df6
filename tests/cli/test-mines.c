/* The commands that design Minesweeper boards. */
#include "cli/run.h"
#include "support/json-cases.h"
#include "support/support.h"

#include <string.h>

#define DOCUMENT(puzzles) "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [" puzzles "]}"

static JsonArray *
parse_lines(const Run *run)
{
  g_autofree char *joined = g_strdelimit(g_strchomp(g_strdup(run->out)), "\n", ',');
  g_autofree char *list = g_strconcat("[", joined, "]", NULL);
  g_autoptr(JsonNode) node = json_from_string(list, NULL);

  g_assert_cmpint(run->status, ==, 0);
  return json_node_dup_array(node);
}

static gint64
number_at(JsonArray *objects, guint index, const char *key)
{
  return json_object_get_int_member(json_array_get_object_element(objects, index), key);
}

static void
test_chords(void)
{
  g_auto(Run) json = run_cli("...\n.*.\n...\n", "chords", "--json");
  g_auto(Run) plain = run_cli("*.\n", "chords");
  g_auto(Run) other = run_cli("RRRR\n", "chords", "--kind=puyo");

  g_assert_true(g_str_has_prefix(json.out, "{\"clicks\": 5, \"proved\": true, \"zini\": 5, "));
  g_assert_nonnull(strstr(json.out, "[\"flag\", 1, 1]"));
  g_assert_cmpstr(plain.out, ==, "1 click, proved the fewest (ZiNi: 1)\nopen 0,1\n");
  g_assert_cmpint(plain.status, ==, 0);
  g_assert_cmpint(other.status, ==, 2);
}

static void
test_giving_up(void)
{
  g_auto(Run) made = run_cli("", "generate", "mines", "--size=60x60", "--mines=720", "--seed=1");
  g_auto(Run) chords = run_cli(made.out, "chords", "--json", "--time-limit=0.000001");
  g_auto(Run) logic = run_cli(made.out, "no-guess", "--json", "--time-limit=0.000001");

  g_assert_cmpint(chords.status, ==, 3);
  g_assert_nonnull(strstr(chords.out, "\"proved\": false"));
  g_assert_nonnull(strstr(chords.out, "[\"chord\", "));
  g_assert_nonnull(strstr(chords.err, "gave up"));
  g_assert_cmpint(logic.status, ==, 3);
  g_assert_true(g_str_has_prefix(logic.out, "{\"no_guess\": null, "));
}

static void
test_no_guess(void)
{
  static const char boards[] = DOCUMENT(
      "{\"kind\": \"mines\", \"rows\": [\"...*\", \"....\"], \"start\": [1, 0]},"
      "{\"kind\": \"mines\", \"rows\": [\"*.\"], \"start\": [0, 0]},"
      "{\"kind\": \"mines\", \"rows\": [\"*\"]}, {\"kind\": \"mines\", \"rows\": [\"*.\"]}");
  g_auto(Run) own = run_cli(boards, "no-guess", "--json", "--threads=3");
  g_auto(Run) given = run_cli(boards, "no-guess", "--start=0,1");

  g_assert_cmpstr(own.out, ==,
                  "{\"no_guess\": false, \"start\": [1, 0], \"covered\": [[1, 3]]}\n"
                  "{\"no_guess\": true, \"start\": null}\n"
                  "{\"no_guess\": true, \"start\": [0, 1], \"level\": 1}\n");
  g_assert_nonnull(strstr(own.err, "puzzle 2: The start 0,0 lies on a mine"));
  g_assert_cmpint(own.status, ==, 2);
  g_assert_nonnull(strstr(given.out, "Needs a guess from 0,1\n1 safe cell stays covered: 1,3\n"));
  g_assert_nonnull(strstr(given.out, "puzzle 2\nNo guessing needed from 0,1\n"));
  g_assert_nonnull(strstr(given.err, "puzzle 3: The start 0,1 is off the board"));
}

static void
test_generate(void)
{
  static const struct {
    const char *option;
    int min, max;
  } ranges[] = {{"--clicks=7", 7, 7},
                {"--clicks=8-9", 8, 9},
                {"--clicks=30-", 30, 71},
                {"--clicks=-5", 1, 5}};

  for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
    g_auto(Run) made = run_cli("", "generate", "mines", "--size=10x8", "--mines=9", "--no-guess",
                               "--count=3", "--seed=5", ranges[i].option);
    g_auto(Run) solved = run_cli(made.out, "solve", "--json");
    g_auto(Run) logic = run_cli(made.out, "no-guess");
    g_autoptr(JsonArray) results = parse_lines(&solved);

    g_assert_cmpuint(json_array_get_length(results), ==, 3);
    for (guint k = 0; k < 3; k++) {
      g_assert_cmpint(number_at(results, k, "mines"), ==, 9);
      g_assert_cmpint(number_at(results, k, "clicks"), >=, ranges[i].min);
      g_assert_cmpint(number_at(results, k, "clicks"), <=, ranges[i].max);
    }
    g_assert_nonnull(strstr(logic.out, "No guessing needed"));
    g_assert_null(strstr(logic.out, "Needs a guess"));
  }
}

static void
test_refusals(void)
{
  /* Each ends with a part of its message. */
  static const char *const requests[][7] = {
      {"no-guess", "--start=1", NULL, "--start"},
      {"no-guess", "--start=-1,2", NULL, "--start"},
      {"no-guess", "--start=1,", NULL, "--start"},
      {"generate", "mines", "--mines=1", NULL, "--size"},
      {"generate", "mines", "--size=3x3", NULL, "--mines"},
      {"generate", "mines", "--size=3", "--mines=1", NULL, "30x16"},
      {"generate", "mines", "--size=4097x1", "--mines=1", NULL, "4096"},
      {"generate", "mines", "--size=3x3", "--mines=10", NULL, "9 mines"},
      {"generate", "mines", "--size=3x3", "--mines=1", "--clicks=1-2-3", NULL, "--clicks"},
      {"generate", "mines", "--size=3x3", "--mines=1", "--clicks=3-2", NULL, "range"},
      {"generate", "mines", "--size=4096x4096", "--mines=1", "--count=3", NULL, "limit"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_auto(Run) run = run_with("", NULL, requests[i]);

    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.out, ==, "");
    g_assert_nonnull(strstr(run.err, requests[i][g_strv_length((char **)requests[i]) + 1]));
  }
}

static void
test_chord_cases(gconstpointer name)
{
  g_autoptr(JsonArray) cases = test_load_cases(name);
  if (cases == NULL)
    return;

  g_autoptr(GString) links = g_string_new(NULL);
  guint count = json_array_get_length(cases);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(
        links, "%s\n",
        json_object_get_string_member(json_array_get_object_element(cases, i), "link"));

  g_auto(Run) run = run_cli(links->str, "chords", "--json");
  g_autoptr(JsonArray) results = parse_lines(&run);
  g_assert_cmpuint(json_array_get_length(results), ==, count);
  for (guint i = 0; i < count; i++) {
    g_assert_cmpint(number_at(results, i, "clicks"), ==, number_at(cases, i, "chord_clicks"));
    if (json_object_has_member(json_array_get_object_element(cases, i), "zini"))
      g_assert_cmpint(number_at(results, i, "zini"), ==, number_at(cases, i, "zini"));
  }
}

static void
test_tatham_cases(void)
{
  g_autoptr(JsonArray) cases = test_load_cases("mines/tatham.json");
  if (cases == NULL)
    return;

  guint count = json_array_get_length(cases);
  for (guint i = 0; i < count; i++)
    json_object_set_string_member(json_array_get_object_element(cases, i), "kind", "mines");

  g_autoptr(JsonNode) list = json_node_init_array(json_node_alloc(), cases);
  g_autofree char *puzzles = json_to_string(list, FALSE);
  g_autofree char *document =
      g_strdup_printf("{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": %s}", puzzles);
  g_auto(Run) run = run_cli(document, "no-guess", "--json");
  g_autoptr(JsonArray) results = parse_lines(&run);

  g_assert_cmpuint(json_array_get_length(results), ==, count);
  for (guint i = 0; i < count; i++) {
    JsonObject *result = json_array_get_object_element(results, i);

    g_assert_true(json_object_get_boolean_member(result, "no_guess"));
    g_assert_true(
        json_node_equal(json_object_get_member(result, "start"),
                        json_object_get_member(json_array_get_object_element(cases, i), "start")));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/chords", test_chords);
  g_test_add_func("/mines/giving-up", test_giving_up);
  g_test_add_func("/mines/no-guess", test_no_guess);
  g_test_add_func("/mines/generate", test_generate);
  g_test_add_func("/mines/refusals", test_refusals);
  g_test_add_data_func("/mines/cases/optimal", "mines/optimal.json", test_chord_cases);
  g_test_add_data_func("/mines/cases/expert", "mines/expert100.json", test_chord_cases);
  g_test_add_func("/mines/cases/tatham", test_tatham_cases);
  return g_test_run();
}
