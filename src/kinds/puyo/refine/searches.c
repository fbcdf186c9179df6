#include "kinds/puyo/refine/searches.h"

#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/refine/draft.h"
#include "kinds/puyo/refine/refine.h"

#include <string.h>

static PgLikeness
compare(const PgDraft *draft, const PgDraftResult *mine, const GArray *moves)
{
  PgDraftMoves numbers = pg_draft_number_moves(draft, moves);
  PgDraftResult result;

  if (memcmp(&numbers, &draft->moves, sizeof numbers) == 0)
    return PG_LIKENESS_MINE;
  if (!pg_draft_play(draft, &numbers, &result) || result.chain != mine->chain)
    return PG_LIKENESS_NONE;
  return result.shape == mine->shape ? PG_LIKENESS_SHAPE : PG_LIKENESS_CHAIN;
}

static void
free_groups(gpointer data)
{
  PgSolutionGroups *groups = data;

  for (int i = 0; i < PG_N_LIKENESSES; i++)
    g_array_unref(groups->indices[i]);
  g_free(groups);
}

static gpointer
solve_and_group(const PgSearchInput *input, gboolean *complete)
{
  PgSolutionGroups *groups;
  PgDraftResult mine;
  PgDraft draft;

  pg_nazo_solutions_search.run(input, complete);
  if (!*complete || !pg_draft_load(&draft, input->puzzle, &mine, NULL))
    return NULL;
  groups = g_new(PgSolutionGroups, 1);
  for (int i = 0; i < PG_N_LIKENESSES; i++)
    groups->indices[i] = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < pg_nazo_solutions_get_n_kept(input->findings); i++) {
    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(input->findings, i);

    if (g_cancellable_is_cancelled(input->limits->cancellable)) {
      free_groups(groups);
      return NULL;
    }
    g_array_append_val(groups->indices[compare(&draft, &mine, moves)], i);
  }
  return groups;
}

static gpointer
new_solutions(void)
{
  return pg_nazo_solutions_new();
}

const PgSearch pg_grouped_solutions_search = {
    .suits = pg_nazo_is_puzzle,
    .run = solve_and_group,
    .free_result = free_groups,
    .new_findings = new_solutions,
    .free_findings = (GDestroyNotify)pg_nazo_solutions_free,
};

gboolean
pg_refine_suits(const PgPuzzle *puzzle)
{
  return puzzle != NULL && pg_refine_check(puzzle, NULL);
}

static gpointer
refine(const PgSearchInput *input, gboolean *complete)
{
  PgRefinement *refinement = pg_refine(input->puzzle, input->argument, input->limits);

  *complete = refinement->finished;
  return refinement;
}

const PgSearch pg_refine_search = {
    .suits = pg_refine_suits,
    .run = refine,
    .free_result = (GDestroyNotify)pg_refinement_free,
};
