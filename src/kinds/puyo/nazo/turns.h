/* Edits of a field's list of pairs and drops.
 *
 * A stored move was made for the turns up to its own, so an edit takes away the moves from the
 * first turn that it changes onwards. */
#pragma once

#include "kinds/puyo/puyo.h"

/* Puts `added`, unless it is NULL, in the place of `n_removed` turns. Returns NULL if that would
 * pass PG_PUYO_MAX_TURNS. */
PgPuzzle *pg_nazo_splice_turns(const PgPuzzle *puzzle, guint position, guint n_removed,
                               const PgPuyoTurn *added);
/* Moves a turn so that its index is `to`. */
PgPuzzle *pg_nazo_move_turn(const PgPuzzle *puzzle, guint from, guint to);
/* The puzzle with the turns of one of its reorderings, but not their moves, which would give the
 * solution away in a URL. */
PgPuzzle *pg_nazo_take_order(const PgPuzzle *puzzle, const PgPuyoSetup *order);
