#include "kinds/puyo/nazo/step-sources.h"

#include "base/error.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/solver.h"

#include <glib/gi18n.h>

static gboolean
ends_out_of_reach(const PgTimeline *replay)
{
  const PgPuyoTurn *next =
      pg_nazo_game_get_next_turn(pg_nazo_replay_get_game(replay, replay->length));

  return next != NULL && next->move.direction != PG_PUYO_UNPLACED;
}

static PgTimeline *
explain_moves(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgTimeline) replay = NULL;

  if (!pg_nazo_has_moves(puzzle)) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("The pairs no longer carry any moves."));
    return NULL;
  }
  replay = pg_nazo_replay_new(puzzle, NULL, cancellable);
  if (replay != NULL && replay->length == 0) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("The first move is out of reach."));
    return NULL;
  }
  if (replay != NULL && ends_out_of_reach(replay))
    pg_timeline_add_section(replay, _("Up to a Move That Is Out of Reach"), 1);
  return g_steal_pointer(&replay);
}

PgStepSource
pg_nazo_moves_source(const PgPuzzle *puzzle)
{
  return (PgStepSource){PG_STEPS_MOVES, _("The puzzle’s moves"), PG_LIFETIME_PUZZLE, explain_moves};
}

static PgTimeline *
explain_solution(const PgPuzzle *puzzle, gconstpointer moves, GCancellable *cancellable,
                 GError **error)
{
  return pg_nazo_replay_new(puzzle, moves, cancellable);
}

PgStepSource
pg_nazo_solution_source(const char *title, GArray *moves)
{
  return (PgStepSource){PG_STEPS_SOLUTION, title, PG_LIFETIME_UNTIL_EDIT,
                        explain_solution,  moves, (GDestroyNotify)g_array_unref};
}

static PgTimeline *
explain_first_solution(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable,
                       GError **error)
{
  PgSearchLimits limits = pg_search_limits_default(cancellable, NULL);
  g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
  g_autoptr(GArray) moves = NULL;

  pg_nazo_solve_first(puzzle, &limits, solutions);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  if (pg_nazo_solutions_get_n_kept(solutions) == 0) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, "%s",
            pg_nazo_solutions_are_complete(solutions)
                ? _("The puzzle has no solution.")
                : _("The search gave up before finding a solution"));
    return NULL;
  }
  moves = pg_nazo_solutions_dup_moves(solutions, 0);
  return pg_nazo_replay_new(puzzle, moves, cancellable);
}

PgStepSource
pg_nazo_first_solution_source(const PgPuzzle *puzzle)
{
  return (PgStepSource){PG_STEPS_SOLUTION, _("A solution"), PG_LIFETIME_UNTIL_EDIT,
                        explain_first_solution};
}

const PgStepChoice pg_nazo_step_choices[] = {
    {PG_STEPS_MOVES, N_("The puzzle’s moves"), pg_nazo_has_moves, pg_nazo_moves_source},
    {PG_STEPS_SOLUTION, N_("A solution"), pg_nazo_is_puzzle, pg_nazo_first_solution_source},
    {0},
};
