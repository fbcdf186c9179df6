/* In an export, the steps of a puzzle that carries moves are those moves. */
#pragma once

#include "core/kind.h"

/* Of a puzzle of any kind: the moves that it carries, if they can be played, or else the kind's own
 * steps. Returns NULL only when cancelled. */
PgTimeline *pg_explain_for_export(const PgPuzzle *puzzle, GCancellable *cancellable);
