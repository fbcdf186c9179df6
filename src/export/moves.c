#include "export/moves.h"

#include "puyo/nazo/game.h"
#include "puyo/nazo/replay.h"

gboolean
pg_carries_moves(const PgPuzzle *puzzle)
{
  if (puzzle->kind != &pg_puyo_kind)
    return FALSE;

  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  for (guint i = 0; i < setup->n_turns; i++) {
    if (setup->turns[i].move.direction != PG_PUYO_UNPLACED)
      return TRUE;
  }
  return FALSE;
}

PgPuzzle *
pg_carry_moves(const PgPuzzle *puzzle, const GArray *moves)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(puzzle);
  PgPuyoTurn turns[PG_PUYO_MAX_TURNS];

  for (guint i = 0; i < setup.n_turns; i++) {
    turns[i] = setup.turns[i];
    turns[i].move = i < moves->len ? g_array_index(moves, PgPuyoMove, i) : (PgPuyoMove){0};
  }
  setup.turns = turns;
  return pg_puyo_with_setup(puzzle, &setup);
}

PgTimeline *
pg_explain_for_export(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  if (pg_carries_moves(puzzle) && pg_nazo_check_field(puzzle, NULL)) {
    g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, cancellable);

    if (replay == NULL || replay->length > 0)
      return g_steal_pointer(&replay);
  }
  return puzzle->kind->explain(puzzle, cancellable);
}
