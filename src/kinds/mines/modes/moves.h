/* What Try It and Play Game share: a game with its history. One click can open sixteen million
 * cells, so each move is made on a worker, and moves that arrive in the meantime are queued. */
#pragma once

#include "kinds/mines/play.h"
#include "model/mode.h"

#define PG_TYPE_MOVES_MODE (pg_moves_mode_get_type())
G_DECLARE_DERIVABLE_TYPE(PgMovesMode, pg_moves_mode, PG, MOVES_MODE, PgMode)

/* A subclass also fills in `scene` and `press` of PgModeClass. */
struct _PgMovesModeClass {
  PgModeClass parent_class;

  const char *task; /* The task is marked with N_(). */
  /* Fills in the heading, the sentence and the tone. */
  void (*describe_game)(PgMovesMode *self, const PgMinesGame *game, PgModeStatus *status);
};

/* Makes a mode of the subclass `type`, and begins its game. */
gpointer pg_moves_mode_new(GType type, const PgPuzzle *puzzle);
/* Returns NULL until the game has begun. */
const PgMinesGame *pg_moves_mode_get_game(PgMovesMode *self);
void pg_moves_mode_queue(PgMovesMode *self, PgMinesPlay play, PgPoint cell);
