#include "judge/problems/input-lists.h"

#include "judge/problems/inputs.h"
#include "judge/shrink/shrink.h"

enum {
  OWN_BOARDS_PER_INPUT = 20,
  SMALL_BOARDS_PER_INPUT = 100,
};

/* Returns PgNamedInputs. */
static GPtrArray *
group_boards(const PgProblem *problem, const GPtrArray *boards, guint per_input)
{
  g_autoptr(GPtrArray) legal = pg_puzzle_array_new();
  GPtrArray *inputs = pg_named_inputs_new();

  for (guint i = 0; boards != NULL && i < boards->len; i++) {
    PgPuzzle *board = pg_problem_make_case(problem, boards->pdata[i]);

    if (board != NULL)
      g_ptr_array_add(legal, board);
  }
  pg_named_inputs_add_boards(inputs, "boards", legal, MIN(per_input, problem->judge->max_puzzles));
  return inputs;
}

/* Returns the inputs of the PgNamedInputs, without repeats. */
static GPtrArray *
list_distinct(const PgProblem *problem, const GPtrArray *named)
{
  g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *inputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

  for (guint i = 0; i < named->len; i++) {
    GPtrArray *input = ((PgNamedInput *)named->pdata[i])->input;

    if (g_hash_table_add(texts, pg_problem_write_input(problem, input)))
      g_ptr_array_add(inputs, g_ptr_array_ref(input));
  }
  return inputs;
}

GPtrArray *
pg_problem_list_inputs(const PgProblem *problem, const GPtrArray *own)
{
  g_autoptr(GPtrArray) named = pg_inputs_list(
      problem, group_boards(problem, own, OWN_BOARDS_PER_INPUT), PG_INPUTS_DEFAULT_SEED);

  /* The smallest input stays ahead of the sample, so that nothing is left to shrink for a program
   * that fails on every input. */
  pg_named_inputs_add(named, "sample", pg_inputs_sample(problem));
  g_ptr_array_insert(named, 1, g_ptr_array_steal_index(named, named->len - 1));
  return list_distinct(problem, named);
}

GPtrArray *
pg_problem_list_small_inputs(const PgProblem *problem)
{
  g_autoptr(GPtrArray) boards = pg_shrink_list_small_boards(problem);
  g_autoptr(GPtrArray) named = group_boards(problem, boards, SMALL_BOARDS_PER_INPUT);

  return list_distinct(problem, named);
}
