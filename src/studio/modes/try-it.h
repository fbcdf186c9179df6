/* The modes in which people work out a puzzle for themselves. */
#pragma once

#include "studio/modes/mode.h"

/* The one that suits the puzzle. A Tsu field with pairs is played: see nazo-play.h. */
PgMode *pg_try_it_new(const PgPuzzle *puzzle);

/* Minesweeper on the covered board, with the clicks counted against both minima. */
PgMode *pg_mines_mode_new(const PgPuzzle *puzzle);
/* Guessing a chain, and marking what pops in each link. */
PgMode *pg_quiz_mode_new(const PgPuzzle *puzzle);
