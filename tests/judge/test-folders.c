/* The folder in which a program runs: copies of the user's files, and the judge's own files. */
#include "judge/file-system.h"
#include "judge/programs/file-list.h"
#include "judge/running.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
leave_home(gpointer home)
{
  g_assert_cmpint(g_chdir("/"), ==, 0);
  pg_remove_tree(home);
  g_free(home);
}

/* The current folder stands for the user's. It has a parent of its own, for links to lead to. */
static void
enter_home(void)
{
  char *parent = g_dir_make_tmp("popgrid-test-XXXXXX", NULL);

  g_test_queue_destroy(leave_home, parent);
  g_assert_cmpint(g_chdir(parent), ==, 0);
  g_assert_cmpint(g_mkdir("home", 0700), ==, 0);
  g_assert_cmpint(g_chdir("home"), ==, 0);
}

static void
put(const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
}

static void
assert_holds(const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_cmpstr(text, ==, expected);
}

static PgProgram *
command(const char *problem, const char *const *words)
{
  g_autoptr(GError) error = NULL;
  PgProgram *program = pg_program_new_for_command(words, pg_problem_find(problem), &error);

  g_assert_no_error(error);
  return program;
}

static void
test_relative_names(void)
{
  enter_home();
  put("a b", "#!/bin/sh\ncat \"$1\" \"$2\"; printf %s \"$3\"");
  put("work/data", "below ");
  put("../data", "above ");

  g_autoptr(PgProgram) program =
      command("boj11559", WORDS("./a b", "work/data", "../data", "$HOME; *"));

  assert_prints(program, "", "below above $HOME; *");
  g_assert_null(pg_program_new_for_command(WORDS("./none"), pg_problem_find("boj11559"), NULL));
}

/* The second run finds that the first has left no trace either. */
static void
test_user_files_stay(void)
{
  static const char *const files[] = {"written",
                                      "appended",
                                      "removed",
                                      "sub/deep/file",
                                      "gone/file",
                                      "../linked",
                                      "../linked-folder/file"};

  enter_home();
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
    put(files[i], "a");
  g_assert_cmpint(symlink("../linked", "link"), ==, 0);
  g_assert_cmpint(symlink("../../linked-folder", "sub/link"), ==, 0);
  g_assert_cmpint(symlink("../unborn", "dangling"), ==, 0);
  g_assert_cmpint(symlink("..", "sub/loop"), ==, 0);
  put("sub/run", "#!/bin/sh -e\n"
                 "cd \"$(dirname \"$0\")/..\"; test ! -e new\n"
                 "cat written appended removed sub/deep/file gone/file link sub/link/file\n"
                 "for f in written sub/deep/file link sub/link/file dangling new sub/new; do\n"
                 "  printf b >$f\n"
                 "done\n"
                 "echo >>appended; rm -r removed gone; : >gone");

  g_autoptr(PgProgram) program = command("boj11559", WORDS("sub/run"));

  assert_prints(program, "", "aaaaaaa");
  assert_prints(program, "", "aaaaaaa");
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
    assert_holds(files[i], "a");
  g_assert_false(g_file_test("new", G_FILE_TEST_EXISTS));
  g_assert_false(g_file_test("sub/new", G_FILE_TEST_EXISTS));
  g_assert_false(g_file_test("../unborn", G_FILE_TEST_EXISTS));
}

static void
test_unchanged_copies_are_kept(void)
{
  enter_home();
  put("data", "first");

  g_autoptr(PgProgram) program = command("boj11559", WORDS("cat", "data"));

  assert_prints(program, "", "first");
  put("data", "second");
  assert_prints(program, "", "first");
}

static void
test_large_folder(void)
{
  const char *const *words = WORDS("python3", "work/week 3/solution.py");

  enter_home();
  for (int i = 0; i < 3000; i++) {
    g_autofree char *name = g_strdup_printf("%s/%d", i % 2 ? "." : "work/week 3", i);

    put(name, "");
  }
  put("film", "");
  g_assert_cmpint(truncate("film", (off_t)4 << 30), ==, 0);
  put("work/week 3/solution.py", "import helper  # film\nprint(helper.answer, end='')");
  put("work/week 3/helper.py", "from package import answer");
  put("work/week 3/package/__init__.py", "answer = 42");

  g_autoptr(PgFileList) files = pg_file_list_choose(".", words);
  g_autoptr(PgProgram) program = command("boj11559", words);

  g_assert_cmpint(files->bytes, <, 1000);
  g_assert_cmpuint(files->files->len, <, 1100);
  assert_prints(program, "", "42");
}

static void
test_relative_standard_input(void)
{
  enter_home();
  put("dev/stdin", "sample");
  put("dev/solution", "cat dev/stdin ./dev/stdin -");

  g_autoptr(PgProgram) program = command("boj11559", WORDS("sh", "dev/solution"));
  g_autoptr(PgProgram) built =
      build_text("swea1868", "a.py", "print(open('dev/stdin').read(), end='')", "UTF-8", NULL);

  assert_prints(program, "a", "aaa");
  assert_prints(program, "b", "bbb");
  assert_prints(built, "c", "c");
  assert_holds("dev/stdin", "sample");
}

/* The input is a script, so each run uses the files in a way of its own. */
static void
test_usaco_files(void)
{
  enter_home();
  put("mooyomooyo.in", "sample");
  put("mooyomooyo.out", "old");

  g_autoptr(PgProgram) program = command("mooyo", WORDS("sh", "mooyomooyo.in"));
  g_autoptr(PgProgram) other = command("boj11559", WORDS("cat", "mooyomooyo.in"));

  assert_prints(program, "echo debug; printf file >>mooyomooyo.out", "file");
  assert_prints(program, "printf standard", "standard");
  assert_prints(program, ": >mooyomooyo.out; printf standard", "standard");
  pg_run_free(run_to(PG_RUN_OUT_OF_OUTPUT, program, "seq 1000 >mooyomooyo.out",
                     (PgLimits){roomy.seconds, roomy.megabytes, 100}));
  assert_prints(other, "input", "sample");
  assert_holds("mooyomooyo.in", "sample");
  assert_holds("mooyomooyo.out", "old");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/folders/relative-names", test_relative_names);
  g_test_add_func("/folders/user-files-stay", test_user_files_stay);
  g_test_add_func("/folders/unchanged-copies-are-kept", test_unchanged_copies_are_kept);
  g_test_add_func("/folders/large-folder", test_large_folder);
  g_test_add_func("/folders/relative-standard-input", test_relative_standard_input);
  g_test_add_func("/folders/usaco-files", test_usaco_files);
  return g_test_run();
}
