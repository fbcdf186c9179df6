/* The inputs of a check, and the test data, must catch every mutation of the textbook solutions. */
#include "judge/file-system.h"
#include "judge/mutations/mutations.h"
#include "judge/problems/inputs.h"
#include "judge/testdata.h"

typedef struct {
  const char *name, *problem;
  Solution *solution;
} Subject;

static const Subject subjects[] = {
    {"queue", "boj11559", puyo_by_queue},   {"recursion", "boj11559", puyo_by_recursion},
    {"queue", "mooyo", puyo_by_queue},      {"recursion", "mooyo", puyo_by_recursion},
    {"queue", "swea1868", mines_by_queue},  {"stack", "swea1868", mines_by_stack},
    {"queue", "kickstart", mines_by_queue}, {"stack", "kickstart", mines_by_stack},
};

/* The mutations that change no answer on any legal input. NULL stands for any solution or problem.
 */
static const struct {
  Solution *solution;
  const char *problem;
  Mutation mutation;
} harmless[] = {
    /* There is room to spare. */
    {NULL, NULL, {"*: size", 1}},
    {NULL, NULL, {"most *", 1}},
    {NULL, NULL, {"last colour", 1}},
    {NULL, NULL, {"fall: passes", 1}},
    {mines_by_stack, NULL, {"wipe: rows", 1}},
    {mines_by_stack, NULL, {"wipe: columns", 1}},
    {mines_by_stack, NULL, {"waiting: size", -1}}, /* Numbers never wait, and the first has left. */

    /* The index -1 is the last row or column, and doing this to it twice changes nothing. */
    {NULL, NULL, {"reset *: first*", -1}},
    {puyo_by_queue, NULL, {"pop: first *", -1}},
    {puyo_by_queue, NULL, {"fall: first column", -1}},
    /* A search that starts outside the field ends at once. */
    {puyo_by_recursion, NULL, {"scan: first *", -1}},

    /* A search from a puyo that was seen finds only that puyo. */
    {puyo_by_queue, NULL, {"skip the seen", 0}},
    /* Nothing falls into the top row, so a cell that popped there stays empty. */
    {puyo_by_queue, NULL, {"reset popping: first row", 1}},
    /* Empty cells pop to no effect until the limit of rounds, which this problem does not print. */
    {puyo_by_queue, "mooyo", {"first colour", -1}},
    /* From its first puyo in reading order, a group of four or more has four that need no step up.
     */
    {puyo_by_recursion, "boj11559", {"count: up", 0}},
    {puyo_by_recursion, "boj11559", {"count: up row", 1}},
};

static gboolean
is_harmless(const Subject *subject, const Mutation *mutation)
{
  for (gsize i = 0; i < G_N_ELEMENTS(harmless); i++) {
    if ((harmless[i].solution == NULL || harmless[i].solution == subject->solution) &&
        (harmless[i].problem == NULL || g_str_equal(harmless[i].problem, subject->problem)) &&
        g_pattern_match_simple(harmless[i].mutation.place, mutation->place) &&
        harmless[i].mutation.change == mutation->change)
      return TRUE;
  }
  return FALSE;
}

/* `tests` has an input, its answer, the next input and so on. */
static gboolean
passes(const Subject *subject, const Mutation *mutation, const GPtrArray *tests)
{
  for (guint i = 0; i < tests->len; i += 2) {
    if (!mutations_is_right(subject->solution, mutation, pg_problem_find(subject->problem),
                            tests->pdata[i], tests->pdata[i + 1]))
      return FALSE;
  }
  return TRUE;
}

static GArray *
list_mutations(const Subject *subject)
{
  const PgProblem *problem = pg_problem_find(subject->problem);
  g_autoptr(GPtrArray) sample = pg_inputs_sample(problem);
  g_autofree char *text = pg_problem_write_input(problem, sample);

  return mutations_list(subject->solution, problem, text);
}

/* Tries either the harmless mutations, which must pass, or the others, which must fail. */
static void
try_mutations(const Subject *subject, const GPtrArray *tests, gboolean harmless_ones)
{
  g_autoptr(GArray) mutations = list_mutations(subject);
  g_autoptr(GString) surprises = g_string_new(NULL);
  guint tried = 0;

  g_assert_true(passes(subject, NULL, tests));
  for (guint i = 0; i < mutations->len; i++) {
    const Mutation *mutation = &g_array_index(mutations, Mutation, i);

    if (is_harmless(subject, mutation) != harmless_ones)
      continue;
    tried++;
    if (passes(subject, mutation, tests) != harmless_ones)
      g_string_append_printf(surprises, "{%s, %d} ", mutation->place, mutation->change);
  }
  g_test_message("Tried %u of %u mutations", tried, mutations->len);
  g_assert_cmpuint(tried, >, 0);
  g_assert_cmpstr(surprises->str, ==, "");
}

static void
add_input(GPtrArray *tests, const PgProblem *problem, const GPtrArray *input)
{
  g_ptr_array_add(tests, pg_problem_write_input(problem, input));
  g_ptr_array_add(tests, pg_problem_write_answer(problem, input));
}

static void
test_check(gconstpointer data)
{
  const Subject *subject = data;
  const PgProblem *problem = pg_problem_find(subject->problem);
  g_autoptr(GPtrArray) inputs = pg_problem_list_inputs(problem, NULL);
  g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < inputs->len; i++)
    add_input(tests, problem, inputs->pdata[i]);
  try_mutations(subject, tests, FALSE);
}

static void
add_file(GPtrArray *tests, const char *folder, const char *name, const char *extension)
{
  g_autofree char *path = g_strconcat(folder, "/data/", name, extension, NULL);
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_ptr_array_add(tests, text);
}

/* Without the random tests, the result holds for every seed. */
static void
test_test_data(gconstpointer data)
{
  const Subject *subject = data;
  g_autofree char *folder = g_dir_make_tmp("popgrid-test-XXXXXX", NULL);
  PgTestDataRequest request = {pg_problem_find(subject->problem), 7, NULL, folder};
  g_autoptr(PgTestData) written = pg_test_data_write(&request, NULL, NULL, NULL);
  g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < written->tests->len; i++) {
    const char *name = ((const PgTestFile *)written->tests->pdata[i])->name;

    if (g_str_has_prefix(name, "secret/") && !g_str_has_suffix(name, "-random")) {
      add_file(tests, folder, name, ".in");
      add_file(tests, folder, name, ".ans");
    }
  }
  pg_remove_tree(folder);
  try_mutations(subject, tests, FALSE);
}

/* With "-m thorough", this tries far more inputs, and those of a check too. */
static void
test_harmless(gconstpointer data)
{
  const Subject *subject = data;
  const PgProblem *problem = pg_problem_find(subject->problem);
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func(g_free);

  for (int i = 0; i < (g_test_thorough() ? 20000 : 20); i++) {
    g_autoptr(GPtrArray) input = pg_inputs_generate(problem, random);

    add_input(tests, problem, input);
  }
  if (g_test_thorough()) {
    g_autoptr(GPtrArray) inputs = pg_problem_list_inputs(problem, NULL);

    for (guint i = 0; i < inputs->len; i++)
      add_input(tests, problem, inputs->pdata[i]);
  }
  try_mutations(subject, tests, TRUE);
}

int
main(int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc test;
  } tests[] = {{"check", test_check}, {"test-data", test_test_data}, {"harmless", test_harmless}};

  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  for (gsize i = 0; i < G_N_ELEMENTS(tests); i++) {
    for (const Subject *subject = subjects; subject < subjects + G_N_ELEMENTS(subjects);
         subject++) {
      g_autofree char *path =
          g_strjoin("/", "/mutations", tests[i].name, subject->problem, subject->name, NULL);

      g_test_add_data_func(path, subject, tests[i].test);
    }
  }
  return g_test_run();
}
