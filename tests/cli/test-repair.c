#include "cli/run.h"

#include <string.h>

#define GUESS "*.....*\n*......\n"
#define DOCUMENT(puzzles) "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [" puzzles "]}"

static void
test_both_goals(void)
{
  g_auto(Run) made =
      run_cli(GUESS, "repair", "--no-guess", "--start=0,0", "--clicks=2", "--seed=1");
  g_auto(Run) checked = run_cli(made.out, "no-guess");
  g_auto(Run) solved = run_cli(made.out, "solve");

  g_assert_cmpint(made.status, ==, 0);
  g_assert_cmpstr(made.err, ==, "");
  g_assert_cmpstr(checked.out, ==, "No guessing needed from 0,0\n");
  g_assert_cmpstr(solved.out, ==, "2\n");
}

static void
test_the_rest_passes_through(void)
{
  const char *input =
      DOCUMENT("{\"kind\": \"slide\", \"title\": \"One\", \"text\": \"Words\"},"
               "{\"kind\": \"mines\", \"title\": \"Two\", \"start\": [0, 0], \"rows\": [\"..*\"]},"
               "{\"kind\": \"puyo\", \"rows\": [\"RRGG..\"]}");
  g_auto(Run) made = run_cli(input, "repair");
  g_auto(Run) converted = run_cli(input, "convert", "--to", "popgrid");

  g_assert_cmpint(made.status, ==, 0);
  g_assert_cmpstr(made.out, ==, converted.out);
  g_assert_nonnull(strstr(made.err, "puzzle 3: A puzzle of the kind “puyo” is left as it is"));
  g_assert_nonnull(strstr(made.err, "Using --seed"));
}

static void
test_falling_short(void)
{
  const char *input = DOCUMENT("{\"kind\": \"mines\", \"rows\": [\"*..\"]},"
                               "{\"kind\": \"mines\", \"rows\": [\"*..\", \"...\", \"...\"]}");
  g_auto(Run) made = run_cli(input, "repair", "--clicks", "8-");
  g_auto(Run) solved = run_cli(made.out, "solve");

  g_assert_cmpint(made.status, ==, 3);
  g_assert_nonnull(strstr(made.err, "puzzle 1: With this size and these mines, no board takes"));
  g_assert_null(strstr(made.err, "puzzle 2"));
  g_assert_nonnull(strstr(made.out, "\"start\""));
  g_assert_cmpstr(solved.out, ==, "2\n8\n");
}

static void
test_refusals(void)
{
  /* Each is an input, an option and a part of the message. */
  static const char *const requests[][3] = {
      {GUESS, "--start=2,0", "off the board"}, {GUESS, "--start=2", "--start"},
      {GUESS, "--clicks=9-3", "ends before"},  {GUESS, "--to=puyop", "holds only"},
      {"RRGG..\n", "--no-guess", "“mines”"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_auto(Run) run = run_cli(requests[i][0], "repair", requests[i][1]);

    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.out, ==, "");
    g_assert_nonnull(strstr(run.err, requests[i][2]));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/repair/both-goals", test_both_goals);
  g_test_add_func("/repair/the-rest", test_the_rest_passes_through);
  g_test_add_func("/repair/falling-short", test_falling_short);
  g_test_add_func("/repair/refusals", test_refusals);
  return g_test_run();
}
