#include "export/moves.h"

#include "kinds/puyo/nazo/replay.h"

PgTimeline *
pg_explain_moves(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  if (puzzle->kind == &pg_puyo_kind && pg_nazo_has_moves(puzzle)) {
    g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, cancellable);

    if (replay == NULL || replay->length > 0)
      return g_steal_pointer(&replay);
  }
  return puzzle->kind->explain(puzzle, cancellable);
}
