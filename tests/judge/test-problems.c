#include "formats/formats.h"
#include "judge/output.h"
#include "judge/problems/inputs.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#include <string.h>

static void
assert_legal(const PgProblem *problem, const GPtrArray *input)
{
  g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *text = pg_problem_write_input(problem, input);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  PgReadOptions options = {.kind = problem->judge->kind};
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = pg_read_bytes(bytes, &options, &error);

  g_assert_true(pg_judge_check(problem->judge, input, faults));
  g_assert_no_error(error);
  g_assert_cmpuint(reading->collection->puzzles->len, ==, input->len);
  for (guint i = 0; i < input->len; i++)
    g_assert_true(
        pg_puzzle_same_problem(pg_collection_get(reading->collection, i), input->pdata[i]));
}

static void
test_inputs_are_legal(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (const PgProblem *const *problem = pg_problems_list(); *problem != NULL; problem++) {
    g_autoptr(GPtrArray) inputs = pg_inputs_list(*problem, NULL, PG_INPUTS_DEFAULT_SEED);

    for (int i = 0; i < 100; i++)
      pg_named_inputs_add(inputs, "random", pg_inputs_generate(*problem, random));
    for (guint i = 0; i < inputs->len; i++)
      assert_legal(*problem, ((PgNamedInput *)inputs->pdata[i])->input);
  }
}

static void
test_samples(void)
{
  static const char *const samples[][3] = {
      {"swea1868", "2\n3\n..*\n..*\n**.\n5\n..*..\n..*..\n.*..*\n.*...\n.*...\n", "#1 2\n#2 8\n"},
      {"kickstart", "**.\n5\n..*..\n..*..\n.*..*\n.*...\n.*...\n", "Case #1: 2\nCase #2: 8\n"},
      {"boj11559", "......\n.Y....\n.YG...\nRRYG..\nRRYGG.\n", "3\n"},
      {"mooyo", "6 3\n0000000000\n0000000300\n0054000300\n1054502230\n2211122220\n1111111223\n",
       "0000000000\n0000000000\n0000000000\n0000000000\n1054000000\n2254500000\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    const PgProblem *problem = pg_problem_find(samples[i][0]);
    g_autoptr(GPtrArray) input = pg_inputs_sample(problem);
    g_autofree char *text = pg_problem_write_input(problem, input);
    g_autofree char *answer = pg_problem_write_answer(problem, input);

    g_assert_true(g_str_has_suffix(text, samples[i][1]));
    g_assert_cmpstr(answer, ==, samples[i][2]);
  }
  g_assert_null(pg_problem_find("boj"));
}

static void
assert_last_stored_input_has_chain(const char *id, guint chain)
{
  g_autoptr(GPtrArray) stored = pg_inputs_stored(pg_problem_find(id));
  const PgNamedInput *last = stored->pdata[stored->len - 1];

  g_assert_cmpuint(pg_judge_solve(last->input->pdata[0]), ==, chain);
}

static void
test_longest_chain(void)
{
  assert_last_stored_input_has_chain("boj11559", 18);
  assert_last_stored_input_has_chain("mooyo", 500);
}

static void
test_adopt(void)
{
  static const struct {
    const char *rows;
    gboolean legal;
  } fields[] = {
      {"RG", TRUE},       {"R.......", TRUE}, {"./R/G/R/G/R/G/R/G/R/G/R/G", TRUE},
      {"R/.", FALSE},     {"R#", FALSE},      {"G/R/G/R/G/R/G/R/G/R/G/R/G", FALSE},
      {"......R", FALSE},
  };
  const PgProblem *problem = pg_problem_find("boj11559");
  g_autoptr(PgPuzzle) board = pg_mines_new(6, 12);

  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autoptr(PgPuzzle) field = pg_kind_parse_literal(&pg_puyo_kind, fields[i].rows, NULL);
    g_autoptr(PgPuzzle) adopted = pg_problem_make_case(problem, field);
    g_autofree char *reason = pg_problem_explain_refusal(problem, field);

    g_assert_cmpint(adopted != NULL, ==, fields[i].legal);
    g_assert_cmpint(reason == NULL, ==, fields[i].legal);
  }
  g_assert_null(pg_problem_make_case(problem, board));
  g_assert_null(pg_problem_make_case(pg_problem_find("swea1868"), board));
}

#define EMPTY_ROWS "0000000000\n0000000000\n0000000000\n0000000000\n"

static void
test_output(void)
{
  static const struct {
    const char *problem, *output;
    PgVerdict match;
    const char *hint;
  } outputs[] = {
      {"swea1868", "#1 2 \r\n#2 8", PG_VERDICT_ACCEPTED},
      {"swea1868", "#1 2\n#2 8\n\n \n", PG_VERDICT_ACCEPTED},
      {"swea1868", "#1 2\n#2 9\n", PG_VERDICT_WRONG_ANSWER},
      {"swea1868", "#1 2\n", PG_VERDICT_WRONG_ANSWER, "every case"},
      {"swea1868", "", PG_VERDICT_WRONG_ANSWER, "nothing"},
      {"swea1868", "2\n9\n", PG_VERDICT_WRONG_ANSWER, "is missing"},
      {"swea1868", "2\n8\n", PG_VERDICT_WRONG_FORMAT, "“#1 2” in place of “2”"},
      {"swea1868", "#0 2\n#1 8\n", PG_VERDICT_WRONG_FORMAT, "not from 0"},
      {"swea1868", "Case #1: 2\nCase #2: 8\n", PG_VERDICT_WRONG_FORMAT, "another judge"},
      {"swea1868", "n=3\n#1 2\n5\n#2 8\n", PG_VERDICT_WRONG_FORMAT, "debug"},
      {"swea1868", "#1 2\n\n#2 8\n", PG_VERDICT_WRONG_FORMAT, "empty lines"},
      {"swea1868", "T? #1 2\n#2 8\n", PG_VERDICT_WRONG_FORMAT, "prompt"},
      {"swea1868", "#1 2#2 8", PG_VERDICT_WRONG_FORMAT, "Line breaks"},
      {"swea1868", "# 1 2\n# 2 8", PG_VERDICT_WRONG_FORMAT, "character"},
      {"kickstart", "#1 2\n#2 8\n", PG_VERDICT_WRONG_FORMAT, "another judge"},
      {"boj11559", "3", PG_VERDICT_ACCEPTED},
      {"boj11559", "-3", PG_VERDICT_WRONG_ANSWER},
      {"boj11559", "\xff chains: 3", PG_VERDICT_WRONG_FORMAT, "prompt"},
      {"boj11559", "round 1\nround 2\n3\ndone in 5 ms", PG_VERDICT_WRONG_FORMAT, "debug"},
      {"mooyo", EMPTY_ROWS "1054000000\r\n2254500000", PG_VERDICT_ACCEPTED},
      {"mooyo", EMPTY_ROWS "1054000000\n2254500001", PG_VERDICT_WRONG_ANSWER},
      {"mooyo", "1054000000\n2254500000", PG_VERDICT_WRONG_ANSWER, "every row"},
      {"mooyo", EMPTY_ROWS "1 0 5 4 0 0 0 0 0 0\n2254500000", PG_VERDICT_WRONG_FORMAT,
       "“1054000000”"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
    const PgProblem *problem = pg_problem_find(outputs[i].problem);
    g_autoptr(GPtrArray) input = pg_inputs_sample(problem);
    g_autoptr(GBytes) output = g_bytes_new(outputs[i].output, strlen(outputs[i].output));
    g_autofree char *hint = NULL;

    g_test_message("Output %zu", i);
    g_assert_cmpint(pg_output_judge(problem, input, output, &hint), ==, outputs[i].match);
    if (outputs[i].hint == NULL)
      g_assert_null(hint);
    else
      g_assert_true(hint != NULL && strstr(hint, outputs[i].hint) != NULL);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/problems/samples", test_samples);
  g_test_add_func("/problems/adopt", test_adopt);
  g_test_add_func("/problems/output", test_output);
  g_test_add_func("/problems/longest-chain", test_longest_chain);
  g_test_add_func("/problems/inputs-are-legal", test_inputs_are_legal);
  return g_test_run();
}
