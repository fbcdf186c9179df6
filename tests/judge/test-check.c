/* The whole check, on real programs. */
#include "faulty-path.h"
#include "judge/check.h"
#include "judge/shrink/moves.h"

#include <string.h>

/* Far more than any of these programs needs, however busy the machine is. */
#define AMPLE_SECONDS 120

static PgCheckResult *
check(const PgCheckRequest *request)
{
  g_autoptr(GError) error = NULL;
  PgCheckResult *result = pg_check(request, NULL, NULL, &error);

  g_assert_no_error(error);
  return result;
}

static PgCheckResult *
check_fault(const char *problem, const char *fault, double seconds)
{
  return check(&(PgCheckRequest){
      .problem = pg_problem_find(problem),
      .command = (const char *const[]){FAULTY_PATH, problem, fault, NULL},
      .seconds = seconds,
      .no_deadline = TRUE,
  });
}

static const PgGrid *
first_grid(const PgCheckResult *result)
{
  return ((const PgPuzzle *)result->puzzles->pdata[0])->grid;
}

/* The sizes of the smallest counterexamples, in the order of the catalogue. */
static const guint least_puyos[] = {8, 8, 8, 8, 9, 9, 8, 12, 4, 5, 4, 8, 5, 8, 4, 8, 4, 4, 4, 8, 0};
static const guint least_mines[] = {1, 2, 1, 1, 1, 0, 1, 1, 0, 2, 1, 1};
static const int least_sides[] = {3, 3, 2, 3, 3, 3, 2, 1, 1, 3, 3, 1};

static void
test_mistake(gconstpointer data)
{
  const PgMistake *mistake = data;
  gboolean puyo = mistake->id[0] == 'P';
  guint64 index = g_ascii_strtoull(mistake->id + 1, NULL, 10) - 1;
  g_autoptr(PgCheckResult) result =
      check_fault(puyo ? "boj11559" : "swea1868", mistake->name, AMPLE_SECONDS);

  g_assert_cmpint(result->verdict, ==, PG_VERDICT_WRONG_ANSWER);
  g_assert_cmpstr(result->output, !=, result->expected);
  g_assert_true(result->smallest);
  g_assert_true(g_ptr_array_find(result->behaves_like, mistake, NULL));
  g_assert_cmpuint(result->behaves_like->len, <=, 3);
  g_assert_cmpuint(result->puzzles->len, ==, 1);
  g_assert_cmpuint(pg_cells_count(first_grid(result)), <=,
                   (puyo ? least_puyos : least_mines)[index] + 2);
  if (!puyo)
    g_assert_cmpint(first_grid(result)->width, ==, least_sides[index]);
}

typedef struct {
  const char *problem, *name;
  PgVerdict verdict;
  const char *input, *hint; /* The start of the input, and a part of the hint. */
} Fault;

static const Fault faults[] = {
    {"boj11559", "blue-is-green", PG_VERDICT_WRONG_ANSWER, "......\n......\n......\n......\n"},
    {"mooyo", "diagonals", PG_VERDICT_WRONG_ANSWER, "2 2\n"},
    {"swea1868", "seven-neighbours", PG_VERDICT_WRONG_ANSWER, "1\n2\n..\n.*\n"},
    {"swea1868", "answer-not-reset", PG_VERDICT_WRONG_ANSWER, "2\n1\n", "add up"},
    {"kickstart", "visited-not-reset", PG_VERDICT_WRONG_ANSWER, "2\n1\n.\n1\n.\n", "visited"},
    {"kickstart", "counts-from-zero", PG_VERDICT_WRONG_FORMAT, "1\n1\n.\n"},
    {"swea1868", "small-array", PG_VERDICT_CRASH, "1\n101\n"},
    {"swea1868", "fills-memory", PG_VERDICT_MEMORY_LIMIT, "1\n4\n....\n....\n....\n....\n", "loop"},
    {"swea1868", "crashes-or-stalls", PG_VERDICT_CRASH, "1\n5\n.....\n.....\n"},
    {"kickstart", "hangs", PG_VERDICT_TIME_LIMIT, "1\n1\n.\n", "stopped"},
};

static void
test_fault(gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr(PgCheckResult) result = check_fault(
      fault->problem, fault->name, fault->verdict == PG_VERDICT_TIME_LIMIT ? 0.2 : AMPLE_SECONDS);

  g_assert_cmpint(result->verdict, ==, fault->verdict);
  g_assert_cmpuint(result->behaves_like->len, ==, 0);
  g_assert_true(result->smallest);
  g_assert_true(g_str_has_prefix(result->input, fault->input));
  if (fault->hint != NULL) {
    g_assert_cmpuint(result->hints->len, >, 0);
    g_assert_nonnull(strstr(result->hints->pdata[0], fault->hint));
  }
}

static void
add_test(const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf("/check/%s/%s", group, name);

  g_test_add_data_func(path, data, test);
}

int
main(int argc, char **argv)
{
  const char *const catalogued[] = {"boj11559", "swea1868"};

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(catalogued); i++) {
    const PgMistake *const *each = pg_mistakes_of_problem(pg_problem_find(catalogued[i]));

    for (; *each != NULL; each++)
      add_test("mistake", (*each)->name, *each, test_mistake);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++)
    add_test("fault", faults[i].name, &faults[i], test_fault);
  return g_test_run();
}
