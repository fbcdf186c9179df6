#include "cli/run.h"

#include <string.h>

#define DOCUMENT(puzzles) "{\"format\": \"popgrid\", \"version\": 1, \"puzzles\": [" puzzles "]}"
#define FIELD(rows) "{\"kind\": \"puyo\", \"title\": \"Mine\", \"rows\": [" rows "]}"
#define ROOMY FIELD("\"....\", \"....\", \"....\", \"G...\", \"RG..\", \"RRRB\"")
#define FULL FIELD("\"RRRR\", \"GBGB\"")

static void
test_each_end(void)
{
  static const char *const ends[] = {"--end=head", "--end=tail", "--end=both"};

  for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
    g_auto(Run) made = run_cli(DOCUMENT(ROOMY), "extend", "--chains=3", "--seed=1", ends[i]);
    g_auto(Run) solved = run_cli(made.out, "solve");

    g_assert_cmpint(made.status, ==, 0);
    g_assert_cmpstr(made.err, ==, "");
    g_assert_nonnull(strstr(made.out, "Mine"));
    g_assert_cmpstr(solved.out, ==, "3\n");
  }
}

static void
test_falling_short(void)
{
  g_auto(Run) made = run_cli(DOCUMENT(FULL "," ROOMY), "extend", "--chains=2");
  g_auto(Run) solved = run_cli(made.out, "solve");

  g_assert_cmpint(made.status, ==, 3);
  g_assert_nonnull(strstr(made.err, "puzzle 1: No longer chain was found"));
  g_assert_cmpstr(solved.out, ==, "1\n2\n");
}

static void
test_left_as_it_is(void)
{
  static const struct {
    const char *input, *message;
    int status;
  } cases[] = {
      {DOCUMENT(FIELD("\"G...\", \"RRRR\", \".GGG\"")), "2 chains already", 0},
      {"https://ishikawapuyo.net/simu/pn.html?300ao0ao0ao0_c1__u03", "with pairs", 3},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Run) made = run_cli(cases[i].input, "extend", "--chains=1");
    g_auto(Run) converted = run_cli(cases[i].input, "convert", "--to", "popgrid");

    g_assert_cmpint(made.status, ==, cases[i].status);
    g_assert_nonnull(strstr(made.err, cases[i].message));
    g_assert_cmpstr(made.out, ==, converted.out);
  }
}

static void
test_refusals(void)
{
  /* Each is two options and a part of the message. */
  static const char *const requests[][3] = {
      {"--seed=1", "--end=head", "--chains is needed"},
      {"--chains=0", "--end=head", "--chains"},
      {"--chains=3", "--end=middle", "tail"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_auto(Run) run = run_cli(DOCUMENT(ROOMY), "extend", requests[i][0], requests[i][1]);

    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.out, ==, "");
    g_assert_nonnull(strstr(run.err, requests[i][2]));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/extend/each-end", test_each_end);
  g_test_add_func("/extend/falling-short", test_falling_short);
  g_test_add_func("/extend/left-as-it-is", test_left_as_it_is);
  g_test_add_func("/extend/refusals", test_refusals);
  return g_test_run();
}
