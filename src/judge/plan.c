#include "judge/plan.h"

#include "judge/inputs.h"
#include "judge/shrink.h"

enum {
  DENSE_INPUTS = 80,
  EXTRA_INPUTS = 1000,
  OWN_BOARDS_PER_INPUT = 20,
  SMALL_BOARDS_PER_INPUT = 100,
};

static void
add_boards(PgPlan *plan, const GPtrArray *boards, guint per_input)
{
  GPtrArray *input = NULL;

  per_input = MIN(per_input, plan->problem->judge->max_puzzles);
  for (guint i = 0; boards != NULL && i < boards->len; i++) {
    PgPuzzle *board = pg_problem_adopt(plan->problem, boards->pdata[i]);

    if (board == NULL)
      continue;
    if (input == NULL || input->len == per_input) {
      input = pg_puzzle_array_new();
      g_ptr_array_add(plan->inputs, input);
    }
    g_ptr_array_add(input, board);
  }
}

/* Takes over `named`. */
static void
add_named(PgPlan *plan, GPtrArray *named)
{
  for (guint i = 0; i < named->len; i++)
    g_ptr_array_add(plan->inputs, g_ptr_array_ref(((PgNamedInput *)named->pdata[i])->input));
  g_ptr_array_unref(named);
}

static void
add_dense(PgPlan *plan, guint count, GRand *random)
{
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(plan->inputs, pg_inputs_generate(plan->problem, random));
}

/* The seed is fixed, so that a second check after a fix meets the same inputs. */
void
pg_plan_init(PgPlan *plan, const PgProblem *problem, const GPtrArray *own)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) small = pg_shrink_list_small_boards(problem);

  *plan = (PgPlan){problem, g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
  /* A program that fails on everything fails on the least input, and nothing is left to shrink. */
  g_ptr_array_add(plan->inputs, pg_input_of(small->pdata[0]));
  g_ptr_array_add(plan->inputs, pg_inputs_sample(problem));
  add_named(plan, pg_inputs_traps(problem));
  add_boards(plan, own, OWN_BOARDS_PER_INPUT);
  plan->first_dense = plan->inputs->len;
  add_dense(plan, DENSE_INPUTS, random);
  add_named(plan, pg_inputs_largest(problem, random));
  plan->first_small = plan->inputs->len;
  add_boards(plan, small, SMALL_BOARDS_PER_INPUT);
  plan->first_extra = plan->inputs->len;
  add_dense(plan, EXTRA_INPUTS, random);
}

void
pg_plan_clear(PgPlan *plan)
{
  g_clear_pointer(&plan->inputs, g_ptr_array_unref);
}
