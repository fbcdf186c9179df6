/* The mode in which a player drops the pairs of a Nazo puzzle. Its commands play the moves that the
 * puzzle carries. */
#pragma once

#include "kinds/puyo/modes/pair-mode.h"

#define PG_TYPE_NAZO_MODE (pg_nazo_mode_get_type())
G_DECLARE_FINAL_TYPE(PgNazoMode, pg_nazo_mode, PG, NAZO_MODE, PgPairMode)

/* `puzzle` must pass pg_nazo_check_field(). */
PgMode *pg_nazo_mode_new(const PgPuzzle *puzzle);

/* Whether the game is won, or played out if there is no goal, by other moves than the puzzle's. */
gboolean pg_nazo_mode_has_new_moves(PgNazoMode *self);
/* Returns `puzzle` with the moves played. It must be the mode's puzzle, apart from its texts. */
PgPuzzle *pg_nazo_mode_dup_played(PgNazoMode *self, const PgPuzzle *puzzle);
