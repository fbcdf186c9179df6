/* What play says about a Nazo game. Each fills in the words and the tone of a status. */
#pragma once

#include "kinds/puyo/nazo/game.h"
#include "model/mode.h"
#include "model/timeline.h"

/* The next pair is held at `aim`, which is legal. */
void pg_nazo_tell_aim(const PgNazoGame *game, PgPuyoMove aim, PgModeStatus *status);
/* A step of a replay is under way. */
void pg_nazo_tell_step(const PgTimeline *replay, guint step, PgModeStatus *status);
/* The game is over. */
void pg_nazo_tell_verdict(const PgNazoGame *game, PgModeStatus *status);
