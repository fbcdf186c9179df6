#include "judge/problems/problem.h"

#include "judge/mines/mines.h"
#include "judge/puyo/puyo.h"

/* This is the layer's only list. What the layer has for a kind hangs from its problems. */
static const PgProblem *const problems[] = {&pg_problem_swea, &pg_problem_kickstart,
                                            &pg_problem_boj, &pg_problem_mooyo, NULL};

const PgProblem *const *
pg_problems_list(void)
{
  return problems;
}

const PgProblem *
pg_problem_find(const char *id)
{
  const PgProblem *const *problem = problems;

  while (*problem != NULL && g_strcmp0((*problem)->id, id) != 0)
    problem++;
  return *problem;
}

static int
rate_problem(const PgProblem *problem, const PgPuzzle *puzzle)
{
  if (puzzle == NULL || problem->judge->kind != puzzle->kind)
    return 0;
  /* The width tells the judges of one kind apart, and does not change while the user draws. */
  return pg_judge_finds(problem->judge, puzzle, PG_FAULT_WIDTH) ? 1 : 2;
}

const PgProblem *
pg_problem_suggest(const PgPuzzle *puzzle, const PgProblem *favourite)
{
  const PgProblem *best = favourite != NULL ? favourite : problems[0];

  for (const PgProblem *const *problem = problems; *problem != NULL; problem++)
    if (rate_problem(*problem, puzzle) > rate_problem(best, puzzle))
      best = *problem;
  return best;
}

guint
pg_problem_get_index(const PgProblem *problem)
{
  guint index = 0;

  while (problems[index] != problem)
    index++;
  return index;
}

GPtrArray *
pg_input_take(PgPuzzle *puzzle)
{
  GPtrArray *input = pg_puzzle_array_new();

  g_ptr_array_add(input, puzzle);
  return input;
}

char *
pg_problem_write_input(const PgProblem *problem, const GPtrArray *input)
{
  const PgCollection collection = {.puzzles = (GPtrArray *)input};
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) text = problem->write(&collection, losses, NULL, NULL);

  g_assert(text != NULL);
  return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

char *
pg_problem_write_answer(const PgProblem *problem, const GPtrArray *input)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < input->len; i++)
    pg_judge_append_expected(problem->judge, i, input->pdata[i], text, NULL);
  return g_string_free(text, FALSE);
}

static PgPuzzle *
fit(const PgProblem *problem, const PgPuzzle *puzzle)
{
  if (puzzle->kind != problem->judge->kind || problem->fit == NULL)
    return pg_puzzle_ref(puzzle);
  return problem->fit(problem->judge, puzzle);
}

PgPuzzle *
pg_problem_make_case(const PgProblem *problem, const PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) fitted = fit(problem, puzzle);

  return pg_judge_accepts(problem->judge, fitted) ? g_steal_pointer(&fitted) : NULL;
}

char *
pg_problem_explain_refusal(const PgProblem *problem, const PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) fitted = fit(problem, puzzle);

  for (PgFault fault = 0; fault < PG_N_FAULTS; fault++) {
    if (pg_judge_finds(problem->judge, fitted, fault))
      return pg_judge_describe(problem->judge, fault);
  }
  return NULL;
}
