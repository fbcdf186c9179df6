/* What is read from a source file without building it. */
#include "judge/programs/code.h"

static void
test_java_main(void)
{
  static const char *const cases[][3] = {
      {"class P {} class Main { public static void main(String[] a) {} }", "Main", "Main.java"},
      {"/* public class No { */ package a . b;\npublic final class X { char c = '}', d = '\"';\n"
       "String s = \"class Y {\\\"\"; class In {} Object o = X.class; void main (String... a) {} }",
       "a.b.X", "X.java"},
      {"class T { void main() {} } class Solution { void main() {} }", "Solution", "Main.java"},
      {"public class A { static class B { void main() {} } }", "A$B", "A.java"},
      {"public class 지뢰_1868 { void main() {} }", "지뢰_1868", "지뢰_1868.java"},
      {"class A {} // void main(", NULL, "Main.java"},
      {"}} void main( class", NULL, "Main.java"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *file = NULL;
    g_autofree char *main_class = pg_code_find_java_main(cases[i][0], &file);

    g_assert_cmpstr(main_class, ==, cases[i][1]);
    g_assert_cmpstr(file, ==, cases[i][2]);
  }
}

static void
test_local_files(void)
{
  static const struct {
    const char *problem, *comments, *text;
    gboolean opens;
  } cases[] = {
      {"swea1868", PG_C_COMMENTS, "System.setIn(new FileInputStream(\"a\"));", TRUE},
      {"swea1868", PG_PYTHON_COMMENTS, "sys.stdin = open('a') # \xc1\xf6", TRUE},
      {"swea1868", PG_C_COMMENTS, "ifstream in{\"a\"};", TRUE},
      {"swea1868", PG_PYTHON_COMMENTS, "open(0).read() # open('a')", FALSE},
      {"swea1868", PG_C_COMMENTS, "void open(int r, int c) { open(r, c); }", FALSE},
      {"swea1868", PG_C_COMMENTS,
       "#ifndef ONLINE_JUDGE\nfreopen(\"a\");\n#endif\n// freopen(\"a\");", FALSE},
      {"swea1868", PG_C_COMMENTS, "#ifndef BOJ\nfreopen(\"a\");\n#endif", TRUE},
      {"boj11559", PG_C_COMMENTS, "#ifndef BOJ\nfreopen(\"a\");\n#endif", FALSE},
      {"boj11559", PG_PYTHON_COMMENTS, "open('./dev/stdin')", FALSE},
      {"boj11559", PG_PYTHON_COMMENTS, "open('mooyomooyo.in')", TRUE},
      {"mooyo", PG_PYTHON_COMMENTS, "open('mooyomooyo.in')", FALSE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GBytes) source = g_bytes_new_static(cases[i].text, strlen(cases[i].text));
    const PgProblem *problem = pg_problem_find(cases[i].problem);

    g_test_message("%s: case %zu", cases[i].problem, i);
    g_assert_cmpint(pg_code_opens_file(source, cases[i].comments, problem), ==, cases[i].opens);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sources/java-main", test_java_main);
  g_test_add_func("/sources/local-files", test_local_files);
  return g_test_run();
}
