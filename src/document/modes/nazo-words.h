/* What play says about a Nazo game. Each fills in the words and the tone of a status. */
#pragma once

#include "core/timeline.h"
#include "document/modes/mode.h"
#include "puyo/nazo/game.h"

/* The next pair is held at `aim`, which is legal. */
void pg_nazo_tell_aim(const PgNazoGame *game, PgPuyoMove aim, PgModeStatus *status);
/* A step of a replay is under way. */
void pg_nazo_tell_step(const PgTimeline *replay, guint step, PgModeStatus *status);
/* The game is over. */
void pg_nazo_tell_verdict(const PgNazoGame *game, PgModeStatus *status);
