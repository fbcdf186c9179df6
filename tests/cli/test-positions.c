#include "cli/run.h"

#include <string.h>

#define DOCUMENT(puzzles) "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [" puzzles "]}"

static void
test_solve(void)
{
  static const char positions[] =
      DOCUMENT("{\"kind\": \"position\", \"mines\": 2, \"rows\": [\"F1HHHH\"]},"
               "{\"kind\": \"position\", \"rows\": [\"1HH\"]},"
               "{\"kind\": \"position\", \"mines\": 1, \"rows\": [\"2H\"]}");
  g_auto(Run) plain = run_cli(positions, "solve");
  g_auto(Run) json = run_cli(positions, "solve", "--json");

  g_assert_cmpint(plain.status, ==, 0);
  g_assert_cmpstr(plain.out, ==, "1\n0\n0\n");
  g_assert_nonnull(strstr(plain.err, "puzzle 3: Impossible"));
  g_assert_cmpstr(
      json.out, ==,
      "{\"kind\": \"position\", \"rows\": [\"F1HHHH\"], \"mines\": 2, \"consistent\": true, "
      "\"safe\": [[0, 2]], \"mined\": [], \"level\": 1, "
      "\"probabilities\": [[1, null, 0, 0.333333333333, 0.333333333333, 0.333333333333]]}\n"
      "{\"kind\": \"position\", \"rows\": [\"1HH\"], \"mines\": null, \"consistent\": true, "
      "\"safe\": [], \"mined\": [[0, 1]]}\n"
      "{\"kind\": \"position\", \"rows\": [\"2H\"], \"mines\": 1, \"consistent\": false, "
      "\"safe\": [], \"mined\": []}\n");
}

static void
test_steps_say_where_their_numbers_are(void)
{
  g_auto(Run) run = run_cli("3x2x1\nHHH\n111\n", "solve", "--steps");

  g_assert_nonnull(strstr(run.out, "so 1 cell is safe (row 2, column 1; row 2, column 2)\n"));
}

/* Step 0 alone is the analysis, but as the first of several pictures it is the bare puzzle. */
static void
test_pictures_keep_the_answer_back(void)
{
  static const char green[] = "83.529412%";
  static const char *const position = "6x1x2\n1H1HHH\n";
  g_auto(Run) board = run_cli(position, "export", "--to=svg", "-o", "-");
  g_auto(Run) analysis = run_cli(position, "export", "--to=svg", "--step=0", "-o", "-");
  g_auto(Run) opening = run_cli(position, "export", "--to=svg", "--step=0-1", "-o", "-");

  g_assert_nonnull(strstr(board.out, "There are 2 mines in all."));
  g_assert_cmpuint(strlen(opening.out), >, strlen(board.out));
  g_assert_null(strstr(board.out, green));
  g_assert_null(strstr(opening.out, green));
  g_assert_nonnull(strstr(analysis.out, green));
}

static void
test_giving_up_is_no_answer(void)
{
  g_autoptr(GString) lattice = g_string_new(NULL);

  for (int y = 0; y <= 80; y++) {
    for (int x = 0; x <= 80; x++)
      g_string_append_c(lattice, x % 2 == 1 && y % 2 == 1 ? '3' : 'H');
    g_string_append_c(lattice, '\n');
  }

  g_auto(Run) run = run_cli(lattice->str, "solve", "--kind=position");

  g_assert_cmpint(run.status, ==, 3);
  g_assert_cmpstr(run.out, ==, "unknown\n");
}

static void
test_generate(void)
{
  g_auto(Run) made =
      run_cli("", "generate", "position", "--size=8x7", "--mines=12", "--level=3", "--seed=1");
  g_auto(Run) solved = run_cli(made.out, "solve");
  g_auto(Run) json = run_cli(made.out, "solve", "--json");
  g_auto(Run) refused = run_cli("", "generate", "position", "--size=8x7", "--mines=9", "--level=5");

  g_assert_cmpstr(solved.out, ==, "1\n");
  g_assert_nonnull(strstr(json.out, "\"level\": 3"));
  g_assert_cmpint(refused.status, ==, 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/positions/solve", test_solve);
  g_test_add_func("/positions/steps", test_steps_say_where_their_numbers_are);
  g_test_add_func("/positions/pictures", test_pictures_keep_the_answer_back);
  g_test_add_func("/positions/gives-up", test_giving_up_is_no_answer);
  g_test_add_func("/positions/generate", test_generate);
  return g_test_run();
}
