/* What a game of Minesweeper tells its player. */
#pragma once

#include "kinds/mines/chords/chords.h"
#include "kinds/mines/play.h"
#include "model/mode.h"

/* Fills in the heading, sentence and tone. `shortest` is the best path known for the board; if it
 * is NULL, `searching` says whether one is on its way. If `status` withholds the answer, nothing is
 * compared with the minimum. */
void pg_mines_game_describe(const PgMinesGame *game, const PgChordPath *shortest,
                            gboolean searching, PgModeStatus *status);
