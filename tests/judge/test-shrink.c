/* Shrinking and diagnosis, against faults that are functions and not programs. */
#include "base/parallel.h"
#include "judge/mistakes/diagnosis.h"
#include "judge/problems/inputs.h"
#include "judge/shrink/moves.h"
#include "judge/shrink/shrink.h"

typedef struct {
  const PgProblem *problem;
  gint64 cap;     /* The faulty program never answers more than this. */
  gboolean stops; /* Time is up from the start. */
} Fault;

static gboolean
fails(const GPtrArray *input, gpointer data)
{
  const Fault *fault = data;
  g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
  gboolean wrong = FALSE;

  g_assert_true(pg_judge_check(fault->problem->judge, input, faults));
  for (guint i = 0; i < input->len; i++)
    wrong |= pg_judge_solve(input->pdata[i]) > fault->cap;
  return wrong;
}

static gboolean
must_stop(gpointer data)
{
  return ((const Fault *)data)->stops;
}

static GArray *
get_answers(const GPtrArray *input, gpointer data)
{
  const Fault *fault = data;
  GArray *answers = g_array_new(FALSE, FALSE, sizeof(gint64));

  for (guint i = 0; i < input->len; i++) {
    gint64 right = pg_judge_solve(input->pdata[i]);
    gint64 answer = MIN(right, fault->cap);

    g_array_append_val(answers, answer);
  }
  return answers;
}

static GPtrArray *
find_failure(Fault *fault, guint seed)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);

  for (;;) {
    g_autoptr(GPtrArray) input = pg_inputs_generate(fault->problem, random);

    if (fails(input, fault))
      return g_steal_pointer(&input);
  }
}

static void
test_chunks(void)
{
  const PgChunk expected[] = {{0, 3}, {2, 1}, {0, 2}, {2, 1}, {1, 1}, {0, 1}};

  g_assert_cmpuint(pg_chunks_count(0), ==, 0);
  g_assert_cmpuint(pg_chunks_count(3), ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_assert_cmpuint(pg_chunks_get(3, i).start, ==, expected[i].start);
    g_assert_cmpuint(pg_chunks_get(3, i).length, ==, expected[i].length);
  }
}

static gboolean
is_past_forty(guint index, gpointer data)
{
  return index > 40;
}

static void
test_find_first(void)
{
  g_assert_cmpuint(pg_find_first(0, 100, 4, is_past_forty, NULL), ==, 41);
  g_assert_cmpuint(pg_find_first(0, 30, 4, is_past_forty, NULL), ==, 30);
  g_assert_cmpuint(pg_find_first(50, 50, 4, is_past_forty, NULL), ==, 50);
}

/* The least that makes two links, or three clicks; Mooyo Mooyo needs groups of two for a chain. */
static void
test_reaches_the_least(void)
{
  const struct {
    const char *problem;
    guint cap, pieces;
  } cases[] = {{"boj11559", 1, 8}, {"mooyo", 1, 4}, {"swea1868", 2, 1}, {"kickstart", 2, 1}};

  for (guint i = 0; i < 3 * G_N_ELEMENTS(cases); i++) {
    Fault fault = {pg_problem_find(cases[i / 3].problem), cases[i / 3].cap};
    PgShrinker shrinker = {fault.problem, fails, NULL, &fault, 1 + i % 2};
    g_autoptr(GPtrArray) input = find_failure(&fault, i);

    g_assert_true(pg_shrink(&shrinker, &input));
    pg_shrink_further(&shrinker, &input, 400);
    g_assert_true(fails(input, &fault));
    g_assert_cmpuint(input->len, ==, 1);
    g_assert_cmpuint(pg_cells_count(((PgPuzzle *)input->pdata[0])->grid), ==, cases[i / 3].pieces);
  }
}

static void
test_stops(void)
{
  Fault fault = {pg_problem_find("boj11559"), 1, TRUE};
  g_autoptr(GPtrArray) input = find_failure(&fault, 1);

  g_assert_false(pg_shrink(&(PgShrinker){fault.problem, fails, must_stop, &fault, 2}, &input));
  g_assert_true(fails(input, &fault));
}

/* A cap of one link is a known mistake. A cap of two only resembles some known mistakes. */
static void
test_diagnoses_only_what_fits(void)
{
  for (gint64 cap = 1; cap <= 2; cap++) {
    Fault fault = {pg_problem_find("boj11559"), cap};
    g_autoptr(GPtrArray) input = find_failure(&fault, 1);
    g_autoptr(GPtrArray) mistakes =
        pg_diagnose(&(PgSubmission){fault.problem, get_answers, &fault, 2}, input);

    g_assert_cmpuint(mistakes->len, ==, cap == 1 ? 3 : 0);
    g_assert_cmpint(g_ptr_array_find(mistakes, pg_mistake_find("single-round"), NULL), ==,
                    cap == 1);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shrink/chunks", test_chunks);
  g_test_add_func("/shrink/find-first", test_find_first);
  g_test_add_func("/shrink/reaches-the-least", test_reaches_the_least);
  g_test_add_func("/shrink/stops", test_stops);
  g_test_add_func("/diagnosis/only-what-fits", test_diagnoses_only_what_fits);
  return g_test_run();
}
