#include "kinds/puyo/solver.h"

#include "kinds/puyo/bitboard.h"
#include "kinds/puyo/plain.h"

gboolean
pg_puyo_solve(const PgPuzzle *puzzle, PgPuyoOutcome *outcome, PgGrid **final,
              GCancellable *cancellable)
{
  const PgGrid *grid = puzzle->grid;
  PgPuyoBitboard board;

  if (g_cancellable_is_cancelled(cancellable))
    return FALSE;
  if (!pg_puyo_bitboard_load(&board, grid))
    return pg_puyo_solve_plain(puzzle, outcome, final, cancellable);

  *outcome = pg_puyo_bitboard_run(&board, grid->height, pg_puyo_get_setup(puzzle)->rules);
  if (final != NULL)
    *final = pg_puyo_bitboard_to_grid(&board, grid->width, grid->height);
  return TRUE;
}

gboolean
pg_puyo_count_chains(const PgPuzzle *puzzle, guint *chains, GCancellable *cancellable)
{
  const PgGrid *grid = puzzle->grid;
  PgPuyoBitboard board;
  PgPuyoOutcome outcome;

  if (g_cancellable_is_cancelled(cancellable))
    return FALSE;

  if (pg_puyo_bitboard_load(&board, grid))
    *chains = pg_puyo_bitboard_count_chains(&board, grid->height, pg_puyo_get_setup(puzzle)->rules);
  else if (pg_puyo_solve_plain(puzzle, &outcome, NULL, cancellable))
    *chains = outcome.chains;
  else
    return FALSE;
  return TRUE;
}
