#include "base/error.h"

static void
test_line_travels_beside_the_cause(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_false(pg_fail(&error, PG_ERROR_LIMIT, 7, "%d rows of %s", 5000, "%s"));
  g_assert_error(error, PG_ERROR, PG_ERROR_LIMIT);
  g_assert_cmpstr(error->message, ==, "5000 rows of %s");
  g_assert_cmpuint(pg_error_get_line(error), ==, 7);
}

static void
test_copy_and_prefix_keep_the_line(void)
{
  g_autoptr(GError) error = NULL;

  pg_fail(&error, PG_ERROR_INVALID, 3, "cause");
  g_autoptr(GError) copy = g_error_copy(error);
  g_prefix_error(&copy, "case 2: ");
  g_assert_cmpuint(pg_error_get_line(copy), ==, 3);
}

static void
test_other_errors_have_no_line(void)
{
  g_autoptr(GError) plain = g_error_new_literal(PG_ERROR, PG_ERROR_INVALID, "cause");
  g_autoptr(GError) foreign = g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_NOENT, "cause");

  g_assert_cmpuint(pg_error_get_line(plain), ==, 0);
  g_assert_cmpuint(pg_error_get_line(foreign), ==, 0);
}

static void
test_error_may_be_ignored(void)
{
  g_assert_false(pg_fail(NULL, PG_ERROR_INVALID, 1, "cause"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/error/line-travels-beside-the-cause", test_line_travels_beside_the_cause);
  g_test_add_func("/error/copy-and-prefix-keep-the-line", test_copy_and_prefix_keep_the_line);
  g_test_add_func("/error/other-errors-have-no-line", test_other_errors_have_no_line);
  g_test_add_func("/error/error-may-be-ignored", test_error_may_be_ignored);
  return g_test_run();
}
