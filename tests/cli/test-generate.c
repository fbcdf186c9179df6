#include "cli/run.h"

#include <string.h>

static void
test_chains(void)
{
  g_auto(Run) made =
      run_cli("", "generate", "puyo", "--chains", "7", "--count", "3", "--to", "boj");
  g_auto(Run) solved = run_cli(made.out, "solve");
  const char *seed = strstr(g_strchomp(made.err), "--seed ");

  g_assert_cmpint(made.status, ==, 0);
  g_assert_cmpstr(solved.out, ==, "7\n7\n7\n");
  g_assert_nonnull(seed);

  g_autofree char *number =
      g_strndup(seed + strlen("--seed "), strcspn(seed, "\n") - strlen("--seed "));
  g_auto(Run) again = run_cli("", "generate", "puyo", "--chains", "7", "--count", "3", "--to",
                              "boj", "--threads", "3", "--seed", number);

  g_assert_cmpstr(again.out, ==, made.out);
  g_assert_null(strstr(again.err, "--seed"));
}

static void
test_nazo(void)
{
  g_auto(Run) made = run_cli("", "generate", "puyo", "--chains=3", "--pairs=2", "--seed=1");
  g_auto(Run) solved = run_cli(made.out, "nazo");

  g_assert_cmpint(made.status, ==, 0);
  g_assert_cmpstr(made.err, ==, "");
  g_assert_true(g_regex_match_simple("^1 solution\n[1-6]. [1-6].\n$", solved.out, 0, 0));
}

static void
test_refusals(void)
{
  /* Each ends with a part of its message. */
  static const char *const requests[][6] = {
      {"generate", NULL, "kind"},
      {"generate", "chess", NULL, "puyo"},
      {"generate", "puyo", NULL, "--chains"},
      {"generate", "puyo", "--chains=19", NULL, "18"},
      {"generate", "puyo", "--chains=-1", NULL, "--chains"},
      {"generate", "puyo", "--chains=2", "stray", NULL, "stray"},
      {"generate", "puyo", "--chains=2", "--rules=fever", NULL, "tsu"},
      {"generate", "puyo", "--chains=2", "--count=200001", NULL, "200000"},
      {"generate", "puyo", "--chains=2", "--to=swea", NULL, "swea"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_auto(Run) run = run_with("", NULL, requests[i]);
    const char *part = requests[i][g_strv_length((char **)requests[i]) + 1];

    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.out, ==, "");
    g_assert_nonnull(strstr(run.err, part));
  }
}

static void
test_limits(void)
{
  g_auto(Run) large = run_cli("", "generate", "puyo", "--chains=9", "--pairs=4", "--count=200000");
  /* Two colours never get this far, so no attempt can beat the clock. */
  g_auto(Run) hurried = run_cli("", "generate", "puyo", "--chains=19", "--rules=tsu", "--colors=2",
                                "--seed=1", "--time-limit=0.01");

  g_assert_cmpint(large.status, ==, 2);
  g_assert_nonnull(strstr(large.err, "limit"));
  g_assert_cmpint(hurried.status, ==, 3);
  g_assert_cmpstr(hurried.out, ==, "");
}

static void
test_help(void)
{
  g_auto(Run) kinds = run_cli("", "generate", "--help");
  g_auto(Run) puyo = run_cli("", "generate", "puyo", "--help");

  g_assert_nonnull(strstr(kinds.out, "\n  puyo "));
  g_assert_nonnull(strstr(puyo.out, "--pairs=N"));
  g_assert_nonnull(strstr(puyo.out, "Examples:\n  popgrid-cli generate puyo --chains"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generate/chains", test_chains);
  g_test_add_func("/generate/nazo", test_nazo);
  g_test_add_func("/generate/refusals", test_refusals);
  g_test_add_func("/generate/limits", test_limits);
  g_test_add_func("/generate/help", test_help);
  return g_test_run();
}
