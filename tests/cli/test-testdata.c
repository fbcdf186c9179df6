#include "cli/run.h"
#include "support/fixtures.h"

#include <string.h>

static void
test_write(void)
{
  g_autoptr(GFile) folder = scratch_file("set", NULL);
  g_autoptr(GFile) table = g_file_resolve_relative_path(folder, "data/tests.md");
  const char *path = g_file_peek_path(folder);
  g_auto(Run) first =
      run_cli("*.\n..\n\n*..\n...\n", "testdata", "--problem", "kickstart", "-o", path, "-");
  g_auto(Run) second = run_cli("", "testdata", "--problem", "mooyo", "-o", path);

  g_assert_cmpint(first.status, ==, 0);
  g_assert_nonnull(strstr(first.out, "-puzzle-1 |"));
  g_assert_nonnull(strstr(first.err, "Puzzle 2 is left out. The board is not square."));
  g_assert_cmpint(second.status, ==, 2);
  g_assert_nonnull(strstr(second.err, "already has"));
  assert_contents(table, first.out);
}

static void
test_bad_usage(void)
{
  g_autoptr(GFile) folder = scratch_file("set", NULL);
  const char *path = g_file_peek_path(folder);
  g_auto(Run) no_folder = run_cli("", "testdata", "--problem", "mooyo");
  g_auto(Run) problem = run_cli("", "testdata", "--problem", "boj", "-o", path);
  g_auto(Run) no_problem = run_cli("", "testdata", "-o", path);
  g_auto(Run) seed = run_cli("", "testdata", "--problem", "mooyo", "-o", path, "--seed", "x");

  g_assert_cmpint(no_folder.status, ==, 2);
  g_assert_nonnull(strstr(problem.err, "boj11559"));
  g_assert_nonnull(strstr(no_problem.err, "--problem is needed, with one of these: swea1868"));
  g_assert_nonnull(strstr(seed.err, "--seed takes"));
  g_assert_cmpuint(count_scratch_files(), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/testdata/write", test_write);
  g_test_add_func("/testdata/bad-usage", test_bad_usage);
  return g_test_run();
}
