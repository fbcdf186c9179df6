/* What the modes in which a player drops pairs have in common: steering the held pair, and showing
 * each move in motion. A subclass keeps the games.
 *
 * The keys are "Left" and "Right" to move; "z" and "ScrollUp" to turn anticlockwise; "x", "Up", "f"
 * and "ScrollDown" to turn clockwise; and "Down" and "Return" to drop. */
#pragma once

#include "kinds/puyo/nazo/game.h"
#include "model/mode.h"
#include "model/timeline.h"

#define PG_TYPE_PAIR_MODE (pg_pair_mode_get_type())
G_DECLARE_DERIVABLE_TYPE(PgPairMode, pg_pair_mode, PG, PAIR_MODE, PgMode)

struct _PgPairModeClass {
  PgModeClass parent_class;

  /* Returns the game after every move so far. Unless it is over, its next turn is a pair. */
  const PgNazoGame *(*get_latest)(PgPairMode *self);
  /* Plays a legal move, if the game goes on, and then calls pg_pair_mode_show_moves(). */
  void (*drop)(PgPairMode *self, PgPuyoMove move);
};

/* Returns the game as far as the board has shown it. */
const PgNazoGame *pg_pair_mode_get_game(PgPairMode *self);

/* The rest is for subclasses. */

/* Sets the PgPuyoMoves that were played after `from` in motion, and takes up the next pair. */
void pg_pair_mode_show_moves(PgPairMode *self, const PgNazoGame *from, const GArray *moves);
/* Ends any motion, and holds the next pair as near to `move` as it can be. */
void pg_pair_mode_hold(PgPairMode *self, PgPuyoMove move);
/* New pairs no longer come in at the mouse's column, until the mouse moves. */
void pg_pair_mode_forget_pointer(PgPairMode *self);
/* Returns the replay that is in motion, or NULL at rest. `step` may be NULL. */
const PgTimeline *pg_pair_mode_get_motion(PgPairMode *self, guint *step);
/* Fills in the sentence, the focus and the motion. `status` has a sentence beforehand exactly when
 * the board is at rest and the game has ended by its goal or its last pair. */
void pg_pair_mode_describe(PgPairMode *self, const PgPuyoOutcome *last_move, PgModeStatus *status);
