/* Whole programs get their verdicts. Those in "students" have the habits of real solutions. */
#include "judge/check.h"
#include "judge/problems/inputs.h"
#include "judge/running.h"

#include <glib/gstdio.h>

typedef struct {
  const char *file, *problem, *tool, *verdict;
} Program;

static const Program programs[] = {
    {"programs/mooyo.cpp", "mooyo", "g++", "accepted"},
    {"programs/puyo.py", "boj11559", "python3", "accepted"},
    {"programs/Solution.java", "swea1868", "javac", "accepted"},
    {"students/boj_define.cpp", "boj11559", "g++", "accepted"},
    {"students/cin_pointer.cpp", "boj11559", "g++", "accepted"},
    {"students/global_visit.cpp", "boj11559", "g++", "accepted"},
    {"students/implicit_memset.c", "swea1868", "gcc", "accepted"},
    {"students/mooyo_files.py", "mooyo", "python3", "accepted"},
    {"students/Puyo.java", "boj11559", "javac", "accepted"},
    {"students/relative_stdin.js", "boj11559", "node", "accepted"},
    {"students/cpp_saved_as.c", "boj11559", "gcc", "compile-error"},
    {"students/msvc_scanf_s.c", "boj11559", "gcc", "compile-error"},
    {"students/msvc_stdafx.cpp", "boj11559", "g++", "compile-error"},
    {"students/pasted_nbsp.cpp", "boj11559", "g++", "compile-error"},
    {"students/deep_recursion.py", "swea1868", "python3", "crash"},
    {"students/msvc_void_main.c", "boj11559", "gcc", "crash"},
    {"students/stdin_left_in.py", "swea1868", "python3", "crash"},
    {"students/missing_return.cpp", "boj11559", "g++", "time-limit"},
    {"students/freopen_left_in.c", "boj11559", "gcc", "wrong-answer"},
    {"students/puyo_11559.c", "swea1868", "gcc", "wrong-answer"},
    {"students/skips_top_row.c", "boj11559", "gcc", "wrong-answer"},
    {"students/SkipsLastColumn.java", "boj11559", "javac", "wrong-answer"},
};

static void
test_program(gconstpointer data)
{
  const Program *program = data;
  const PgProblem *problem = pg_problem_find(program->problem);
  const char *const *command = WORDS("node", program->file);
  gboolean by_command = g_str_equal(program->tool, "node");
  g_autoptr(GPtrArray) inputs = pg_problem_list_inputs(problem, NULL);
  g_autoptr(GError) error = NULL;

  if (!is_installed(program->tool))
    return;

  PgCheckRequest request = {
      .problem = problem,
      .source_path = by_command ? NULL : program->file,
      .command = by_command ? command : NULL,
      /* The others get far more than they need, however busy the machine is. */
      .seconds = g_str_equal(program->verdict, "time-limit") ? 0.2 : roomy.seconds,
  };
  g_autoptr(PgCheckResult) result = pg_check(&request, NULL, NULL, &error);

  g_assert_no_error(error);
  /* What a function without its return does is up to the compiler: it may hang or crash. */
  if (g_str_has_suffix(program->file, "missing_return.cpp") && result->verdict == PG_VERDICT_CRASH)
    return;
  g_assert_cmpstr(pg_verdict_id(result->verdict), ==, program->verdict);
  if (result->verdict == PG_VERDICT_ACCEPTED)
    g_assert_cmpuint(result->inputs_tried, ==, inputs->len);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "judge", NULL);

  g_assert_cmpint(g_chdir(folder), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
    g_autofree char *path = g_strconcat("/verdicts/", programs[i].file, NULL);

    g_test_add_data_func(path, &programs[i], test_program);
  }
  return g_test_run();
}
