#include "cli/run.h"

#include <string.h>

#define DOCUMENT(puzzles) "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [" puzzles "]}"
#define ROW "\"......\","
/* The pair sets off two chains when upright in column 1, and also when it lies in columns 1 and 2.
 */
#define PUZZLE(pair)                                                                               \
  "{\"kind\": \"puyo\", \"title\": \"Stairs\","                                                    \
  " \"rules\": {\"hidden_rows\": 1, \"fall_first\": true},"                                        \
  " \"rows\": [" ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW "\".RG...\", \".RG...\", \".RG...\"],"    \
  " \"pairs\": [" pair "], \"goal\": {\"kind\": \"chain\", \"n\": 2, \"op\": \"==\"}}"
#define MINE PUZZLE("{\"pair\": \"RG\", \"move\": \"12\"}")

static void
test_one_solution_is_left(void)
{
  g_auto(Run) before = run_cli(DOCUMENT(MINE), "nazo");
  g_auto(Run) made = run_cli(DOCUMENT(MINE), "refine", "--seed=1");
  g_auto(Run) after = run_cli(made.out, "nazo");
  g_auto(Run) again = run_cli(made.out, "refine", "--seed=2");
  g_auto(Run) link = run_cli(made.out, "convert", "--to=ishikawa");
  g_auto(Run) shared = run_cli(link.out, "nazo");

  g_assert_false(g_str_has_prefix(before.out, "1 solution"));
  g_assert_cmpint(made.status, ==, 0);
  g_assert_cmpstr(made.err, ==, "");
  g_assert_nonnull(strstr(made.out, "\"Stairs\""));
  g_assert_cmpstr(after.out, ==, "1 solution\n12\n");
  g_assert_cmpstr(again.out, ==, made.out);
  g_assert_cmpstr(shared.out, ==, after.out);
}

static void
test_the_rest_passes_through(void)
{
  const char *input = DOCUMENT(PUZZLE("{\"pair\": \"RG\"}") "," PUZZLE(
      "{\"pair\": \"RG\", \"move\": \"6N\"}") ","
                                              "{\"kind\": \"slide\", \"title\": \"One\", \"text\": "
                                              "\"Words\"},"
                                              "{\"kind\": \"puyo\", \"rows\": [\"RRGG..\"]}");
  g_auto(Run) made = run_cli(input, "refine");
  g_auto(Run) converted = run_cli(input, "convert", "--to", "popgrid");

  g_assert_cmpint(made.status, ==, 3);
  g_assert_cmpstr(made.out, ==, converted.out);
  g_assert_nonnull(strstr(made.err, "puzzle 1: The pairs carry no moves"));
  g_assert_nonnull(strstr(made.err, "puzzle 2: The moves that the pairs carry do not reach"));
  g_assert_nonnull(strstr(made.err, "puzzle 4: "));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/refine/one-solution", test_one_solution_is_left);
  g_test_add_func("/refine/the-rest", test_the_rest_passes_through);
  return g_test_run();
}
