/* In an export, the steps of a puzzle that carries moves are those moves. */
#pragma once

#include "puyo/puyo.h"

gboolean pg_carries_moves(const PgPuzzle *puzzle);
/* `moves` holds a PgPuyoMove for each turn from the first. Later turns are left unplaced. */
PgPuzzle *pg_carry_moves(const PgPuzzle *puzzle, const GArray *moves);

/* Of a puzzle of any kind: the moves that it carries, if they can be played, or else the kind's own
 * steps. Returns NULL only when cancelled. */
PgTimeline *pg_explain_for_export(const PgPuzzle *puzzle, GCancellable *cancellable);
