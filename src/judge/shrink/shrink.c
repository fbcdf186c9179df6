#include "judge/shrink/shrink.h"

#include "base/parallel.h"
#include "judge/shrink/moves.h"

enum {
  LARGE_MOVES = 4, /* So many moves at the start of a family are tried again after a success. */
  WALK_BATCH = 8,
  TRIES_PER_VARIATION = 200,
};

GPtrArray *
pg_shrink_list_small_boards(const PgProblem *problem)
{
  GPtrArray *boards = pg_puzzle_array_new();

  problem->shrink_rules->add_small_boards(problem->judge, boards);
  return boards;
}

/* Inputs are compared by these sizes, in this order. */
typedef enum {
  SIZE_MAJOR,
  SIZE_MINOR,
  SIZE_COMPLEXITY,
  N_SIZES,
} Size;

static guint64
measure(const PgShrinkRules *rules, const GPtrArray *input, Size size)
{
  guint64 total = 0;

  for (guint i = 0; i < input->len; i++) {
    const PgPuzzle *board = input->pdata[i];

    if (size == SIZE_COMPLEXITY)
      total += rules->complexity != NULL ? rules->complexity(board) : 0;
    else if ((size == SIZE_MAJOR) == rules->area_first)
      total += (guint64)board->grid->width * board->grid->height;
    else
      total += pg_cells_count(board->grid);
  }
  return total;
}

static int
compare_before(const PgShrinkRules *rules, const GPtrArray *a, const GPtrArray *b, Size end)
{
  for (Size size = 0; size < end; size++) {
    guint64 of_a = measure(rules, a, size);
    guint64 of_b = measure(rules, b, size);

    if (of_a != of_b)
      return of_a < of_b ? -1 : 1;
  }
  return 0;
}

int
pg_shrink_compare(const PgProblem *problem, const GPtrArray *a, const GPtrArray *b)
{
  return compare_before(problem->shrink_rules, a, b, N_SIZES);
}

static gboolean
must_stop(const PgShrinker *shrinker)
{
  return shrinker->must_stop != NULL && shrinker->must_stop(shrinker->data);
}

static void
replace(GPtrArray **input, GPtrArray *other)
{
  g_ptr_array_unref(*input);
  *input = other;
}

/* Takes over `board`. Returns `input` with one case replaced, or NULL if `board` is not legal. */
static GPtrArray *
with_case(const PgShrinker *shrinker, const GPtrArray *input, guint index, PgPuzzle *board)
{
  g_autoptr(PgPuzzle) owned = board;

  if (owned == NULL || !pg_judge_accepts(shrinker->problem->judge, owned))
    return NULL;

  GPtrArray *changed = pg_puzzle_array_new();

  for (guint i = 0; i < input->len; i++)
    g_ptr_array_add(changed, pg_puzzle_ref(i == index ? owned : input->pdata[i]));
  return changed;
}

/* A pass tries one family of moves on one case. If `moves` is NULL, it tries to drop cases. */
typedef struct {
  const PgShrinker *shrinker;
  GPtrArray **input;
  const PgMoves *moves;
  guint case_index;
} Pass;

static guint
count_candidates(const Pass *pass)
{
  const GPtrArray *input = *pass->input;

  return pass->moves != NULL ? pass->moves->count(input->pdata[pass->case_index])
                             : pg_chunks_count(input->len);
}

static GPtrArray *
make_candidate(const Pass *pass, guint index)
{
  const GPtrArray *input = *pass->input;

  if (pass->moves != NULL)
    return with_case(pass->shrinker, input, pass->case_index,
                     pass->moves->apply(input->pdata[pass->case_index], index));

  PgChunk dropped = pg_chunks_get(input->len, index);
  GPtrArray *rest = dropped.length < input->len ? pg_puzzle_array_new() : NULL;

  for (guint i = 0; rest != NULL && i < input->len; i++) {
    if (i < dropped.start || i >= dropped.start + dropped.length)
      g_ptr_array_add(rest, pg_puzzle_ref(input->pdata[i]));
  }
  return rest;
}

static gboolean
is_better(const Pass *pass, const GPtrArray *candidate)
{
  return candidate != NULL &&
         pg_shrink_compare(pass->shrinker->problem, candidate, *pass->input) < 0 &&
         pass->shrinker->fails(candidate, pass->shrinker->data);
}

typedef struct {
  Pass pass;
  GPtrArray **found; /* For each move, the input that it gives if that is smaller and fails. */
} Candidates;

static gboolean
try_candidate(guint index, gpointer data)
{
  const Candidates *candidates = data;

  if (must_stop(candidates->pass.shrinker))
    return TRUE;

  g_autoptr(GPtrArray) candidate = make_candidate(&candidates->pass, index);

  if (is_better(&candidates->pass, candidate))
    candidates->found[index] = g_steal_pointer(&candidate);
  return candidates->found[index] != NULL;
}

/* After a success the pass goes on from the same move, since the earlier moves have just failed. */
static gboolean
run_pass(Pass pass)
{
  gboolean shrank = FALSE;

  for (guint index = 0;; shrank = TRUE) {
    guint count = count_candidates(&pass);
    g_autofree GPtrArray **found = g_new0(GPtrArray *, count + 1);

    index = pg_find_first(index < LARGE_MOVES ? 0 : index, count, pass.shrinker->threads,
                          try_candidate, &(Candidates){pass, found});

    GPtrArray *better = g_steal_pointer(&found[index]);

    for (guint i = 0; i < count; i++)
      g_clear_pointer(&found[i], g_ptr_array_unref);
    if (better == NULL)
      return shrank;
    replace(pass.input, better);
  }
}

gboolean
pg_shrink(const PgShrinker *shrinker, GPtrArray **input)
{
  const PgShrinkRules *rules = shrinker->problem->shrink_rules;

  for (gboolean shrank = TRUE; shrank;) {
    shrank = run_pass((Pass){shrinker, input});
    for (const PgMoves *moves = rules->removals; moves->count != NULL; moves++) {
      for (guint i = 0; i < (*input)->len; i++)
        shrank |= run_pass((Pass){shrinker, input, moves, i});
    }
    if (must_stop(shrinker))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  const PgShrinker *shrinker;
  const GPtrArray *from;
  guint32 seed;
  GPtrArray *steps[WALK_BATCH]; /* NULL where none was made. */
} Walk;

/* Returns a different input that is no larger, or NULL if none is found. */
static GPtrArray *
vary(const PgShrinker *shrinker, const GPtrArray *input, GRand *random)
{
  const PgShrinkRules *rules = shrinker->problem->shrink_rules;

  for (int i = 0; i < TRIES_PER_VARIATION; i++) {
    guint index = g_rand_int(random) % input->len;
    const PgPuzzle *board = input->pdata[index];
    g_autoptr(GPtrArray) varied = with_case(shrinker, input, index, rules->vary(board, random));

    if (varied != NULL && compare_before(rules, varied, input, SIZE_COMPLEXITY) <= 0 &&
        !pg_puzzle_same_problem(varied->pdata[index], board))
      return g_steal_pointer(&varied);
  }
  return NULL;
}

static gboolean
try_step(guint index, gpointer data)
{
  Walk *walk = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(walk->seed + index);

  walk->steps[index] = vary(walk->shrinker, walk->from, random);
  return walk->steps[index] != NULL &&
         walk->shrinker->fails(walk->steps[index], walk->shrinker->data);
}

/* Returns the number of inputs tried. */
static guint
take_step(const PgShrinker *shrinker, GPtrArray **here, GRand *random)
{
  Walk walk = {shrinker, *here, g_rand_int(random)};
  guint index = pg_find_first(0, WALK_BATCH, shrinker->threads, try_step, &walk);

  if (index < WALK_BATCH)
    replace(here, g_steal_pointer(&walk.steps[index]));
  for (guint i = 0; i < WALK_BATCH; i++)
    g_clear_pointer(&walk.steps[i], g_ptr_array_unref);
  return MIN(index + 1, WALK_BATCH);
}

void
pg_shrink_further(const PgShrinker *shrinker, GPtrArray **input, guint max_tries)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) here = g_ptr_array_ref(*input);

  for (guint tried = 0; tried < max_tries && !must_stop(shrinker);) {
    tried += take_step(shrinker, &here, random);
    if (compare_before(shrinker->problem->shrink_rules, here, *input, SIZE_COMPLEXITY) < 0 &&
        pg_shrink(shrinker, &here)) {
      replace(input, g_ptr_array_ref(here));
      tried = 0;
    }
  }
}
