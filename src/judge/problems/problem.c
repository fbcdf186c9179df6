#include "judge/problems/problem.h"

#include "judge/problems/input-source.h"

static const PgProblem swea = {
    .id = "swea1868",
    .name = "SWEA 1868",
    .judge = &pg_judge_swea,
    .write = pg_write_swea,
    .inputs = &pg_mines_inputs,
    .seconds = 4,
    .megabytes = 256,
};

static const PgProblem kickstart = {
    .id = "kickstart",
    .name = "Kick Start Minesweeper",
    .judge = &pg_judge_kickstart,
    .write = pg_write_swea,
    .inputs = &pg_mines_inputs,
    .seconds = 30,
    .megabytes = 1024,
};

static const PgProblem boj = {
    .id = "boj11559",
    .name = "Baekjoon 11559",
    .judge = &pg_judge_boj,
    .write = pg_write_boj,
    .inputs = &pg_boj_inputs,
    .seconds = 1,
    .megabytes = 256,
    .macro = "BOJ",
};

/* USACO uses files, and Baekjoon's copy of the problem used standard input. Both are taken. */
static const PgProblem mooyo = {
    .id = "mooyo",
    .name = "USACO Mooyo Mooyo",
    .judge = &pg_judge_mooyo,
    .write = pg_write_mooyo,
    .inputs = &pg_mooyo_inputs,
    .seconds = 2,
    .megabytes = 512,
    .macro = "BOJ",
    .file_stem = "mooyomooyo",
};

const PgProblem *const *
pg_problems_list(void)
{
  static const PgProblem *const problems[] = {&swea, &kickstart, &boj, &mooyo, NULL};

  return problems;
}

const PgProblem *
pg_problem_find(const char *id)
{
  const PgProblem *const *problem = pg_problems_list();

  while (*problem != NULL && g_strcmp0((*problem)->id, id) != 0)
    problem++;
  return *problem;
}

static int
rate_problem(const PgProblem *problem, const PgPuzzle *puzzle)
{
  if (puzzle == NULL || problem->judge->kind != puzzle->kind)
    return 0;
  /* The width tells the judges of a kind apart, and does not change while one draws. */
  return pg_judge_finds(problem->judge, puzzle, PG_FAULT_WIDTH) ? 1 : 2;
}

const PgProblem *
pg_problem_suggest(const PgPuzzle *puzzle, const PgProblem *favourite)
{
  const PgProblem *best = favourite != NULL ? favourite : pg_problems_list()[0];

  for (const PgProblem *const *problem = pg_problems_list(); *problem != NULL; problem++)
    if (rate_problem(*problem, puzzle) > rate_problem(best, puzzle))
      best = *problem;
  return best;
}

guint
pg_problem_get_index(const PgProblem *problem)
{
  guint index = 0;

  while (pg_problems_list()[index] != problem)
    index++;
  return index;
}

GPtrArray *
pg_input_of(const PgPuzzle *board)
{
  GPtrArray *input = pg_puzzle_array_new();

  g_ptr_array_add(input, pg_puzzle_ref(board));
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

/* A field grows to the judge's size, and shrinks towards it only by empty rows and columns, so that
 * no puyo is lost. */
static PgPuzzle *
fit_without_loss(const PgProblem *problem, const PgPuzzle *puzzle)
{
  const PgJudge *judge = problem->judge;
  const PgGrid *old = puzzle->grid;

  if (puzzle->kind != judge->kind || judge->kind != &pg_puyo_kind)
    return pg_puzzle_ref(puzzle);

  g_autoptr(PgGrid) empty = pg_grid_new(old->width, old->height, old->depth);
  PgRect used = pg_grid_difference(old, empty);
  int width = MAX(judge->width, used.x + used.width);
  int height = MAX(CLAMP(old->height, judge->min_height, judge->max_height),
                   used.height > 0 ? old->height - used.y : 0);

  return pg_judge_reframe(judge, puzzle, width, height);
}

PgPuzzle *
pg_problem_adopt(const PgProblem *problem, const PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) fitted = fit_without_loss(problem, puzzle);

  return pg_judge_accepts(problem->judge, fitted) ? g_steal_pointer(&fitted) : NULL;
}

char *
pg_problem_explain_refusal(const PgProblem *problem, const PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) fitted = fit_without_loss(problem, puzzle);

  for (PgFault fault = 0; fault < PG_N_FAULTS; fault++) {
    if (pg_judge_finds(problem->judge, fitted, fault))
      return pg_judge_describe(problem->judge, fault);
  }
  return NULL;
}
