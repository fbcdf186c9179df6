/* The mode in which a player drops the pairs of a Nazo puzzle.
 *
 * * Its keys are "Left" and "Right" to move; "z" and "ScrollUp" to turn anticlockwise; "x", "Up",
 * "f" and "ScrollDown" to turn clockwise; and "Down" and "Return" to drop. Its commands play the
 * moves that the puzzle carries. */
#pragma once

#include "kinds/puyo/nazo/game.h"
#include "model/mode.h"

#define PG_TYPE_NAZO_MODE (pg_nazo_mode_get_type())
G_DECLARE_FINAL_TYPE(PgNazoMode, pg_nazo_mode, PG, NAZO_MODE, PgMode)

/* `puzzle` must pass pg_nazo_check_field(). */
PgMode *pg_nazo_mode_new(const PgPuzzle *puzzle);

/* Returns the game as far as the board has shown it. */
const PgNazoGame *pg_nazo_mode_get_game(PgNazoMode *self);
/* Whether the game is won, or played out if there is no goal, by other moves than the puzzle's. */
gboolean pg_nazo_mode_has_new_moves(PgNazoMode *self);
/* Returns `puzzle` with the moves played. It must be the mode's puzzle, apart from its texts. */
PgPuzzle *pg_nazo_mode_dup_played(PgNazoMode *self, const PgPuzzle *puzzle);
