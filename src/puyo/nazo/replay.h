/* A game of Nazo Puyo as steps: each turn lands, and then each link of its chain pops. */
#pragma once

#include "puyo/puyo.h"

/* `moves` holds a PgPuyoMove for each turn from the first; NULL takes those that the puzzle's pairs
 * carry. The steps end with the game, or at a move that is missing or not legal. `puzzle` passes
 * pg_nazo_check_field(). Returns NULL only when cancelled. */
PgTimeline *pg_nazo_replay_new(const PgPuzzle *puzzle, const GArray *moves,
                               GCancellable *cancellable);
