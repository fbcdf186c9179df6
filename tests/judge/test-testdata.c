#include "judge/testdata.h"
#include "support/fixtures.h"

#include <string.h>

static char *
read_test(const char *folder, const PgTestFile *test, const char *extension)
{
  g_autofree char *path = g_strconcat(folder, "/data/", test->name, extension, NULL);
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static PgTestData *
write_set(const char *name, PgTestDataRequest request, GString *contents)
{
  g_autoptr(GFile) folder = scratch_file(name, NULL);
  g_autoptr(GError) error = NULL;
  PgTestData *data;

  request.folder = g_file_peek_path(folder);
  data = pg_test_data_write(&request, NULL, NULL, &error);
  g_assert_no_error(error);
  for (guint i = 0; i < data->tests->len; i++) {
    g_autofree char *input = read_test(request.folder, data->tests->pdata[i], ".in");
    g_autofree char *answer = read_test(request.folder, data->tests->pdata[i], ".ans");

    g_string_append_printf(contents, "%s=%s;", input, answer);
  }
  return data;
}

static void
test_stored_inputs_catch_all(void)
{
  for (const PgProblem *const *problem = pg_problems_list(); *problem != NULL; problem++) {
    g_autoptr(GString) contents = g_string_new(NULL);
    g_autoptr(PgTestData) data = write_set((*problem)->id, (PgTestDataRequest){*problem}, contents);
    guint first_random = 0;

    while (!g_str_has_suffix(((PgTestFile *)data->tests->pdata[first_random])->name, "random"))
      first_random++;
    g_assert_cmpuint(data->tests->len - first_random, >=, 20);
    g_ptr_array_set_size(data->tests, (int)first_random);
    g_ptr_array_remove_index(data->tests, 0);
    for (const PgMistake *const *mistake = pg_mistakes_of_problem(*problem); *mistake; mistake++)
      g_assert_cmpuint(pg_test_data_count_catching(data, *mistake), >, 0);
  }
}

static void
test_seed(void)
{
  const PgProblem *problem = pg_problem_find("boj11559");
  g_autoptr(GString) first = g_string_new(NULL);
  g_autoptr(GString) again = g_string_new(NULL);
  g_autoptr(GString) other = g_string_new(NULL);
  g_autoptr(PgTestData) data = write_set("first", (PgTestDataRequest){problem, 7}, first);
  g_autofree char *table = pg_test_data_tabulate(data);

  pg_test_data_free(write_set("again", (PgTestDataRequest){problem, 7}, again));
  pg_test_data_free(write_set("other", (PgTestDataRequest){problem, 8}, other));
  g_assert_cmpstr(first->str, ==, again->str);
  g_assert_cmpstr(first->str, !=, other->str);
  g_assert_nonnull(strstr(table, "| sample/1 | P2 P7 P9 P11 P13 P14 P15 P16 P19 P20 P21 |"));
}

static void
test_own_puzzles(void)
{
  g_autoptr(GPtrArray) puzzles = pg_puzzle_array_new();
  g_autoptr(GString) contents = g_string_new(NULL);
  g_autoptr(PgTestData) data = NULL;

  g_ptr_array_add(puzzles, puyos("R/."));
  g_ptr_array_add(puzzles, puyos("PRRRRB"));
  g_ptr_array_add(puzzles, mines("*"));
  g_ptr_array_add(puzzles, puyos("G/."));
  data = write_set("own", (PgTestDataRequest){pg_problem_find("boj11559"), 1, puzzles}, contents);
  g_assert_nonnull(strstr(contents->str, "......\nPRRRRB\n=1\n;"));
  g_assert_cmpuint(data->notes->len, ==, 2);
  g_assert_true(g_str_has_prefix(data->notes->pdata[0], "Puzzle 1 and 1 other are left out."));
  g_assert_true(g_str_has_prefix(data->notes->pdata[1], "Puzzle 3 is left out."));
}

static void
test_leaves_things_alone(void)
{
  g_autoptr(GFile) folder = scratch_file("set", NULL);
  g_autoptr(GFile) table = g_file_resolve_relative_path(folder, "data/tests.md");
  PgTestDataRequest request = {pg_problem_find("mooyo"), 1, NULL, g_file_peek_path(folder)};
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_cancellable_cancel(cancellable);
  g_assert_null(pg_test_data_write(&request, cancellable, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false(g_file_query_exists(folder, NULL));
  g_clear_error(&error);

  pg_test_data_free(pg_test_data_write(&request, NULL, NULL, NULL));
  g_assert_true(g_file_set_contents(g_file_peek_path(table), "edited", -1, NULL));
  g_assert_null(pg_test_data_write(&request, NULL, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  assert_contents(table, "edited");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/testdata/stored-inputs-catch-all", test_stored_inputs_catch_all);
  g_test_add_func("/testdata/seed", test_seed);
  g_test_add_func("/testdata/own-puzzles", test_own_puzzles);
  g_test_add_func("/testdata/leaves-things-alone", test_leaves_things_alone);
  return g_test_run();
}
