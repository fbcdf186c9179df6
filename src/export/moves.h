/* The moves that a puzzle carries, as the steps of an export. */
#pragma once

#include "model/kind.h"

/* Of a puzzle of any kind: the moves that it carries, if they can be played, or else the kind's own
 * steps. Returns NULL only when cancelled. */
PgTimeline *pg_explain_moves(const PgPuzzle *puzzle, GCancellable *cancellable);
