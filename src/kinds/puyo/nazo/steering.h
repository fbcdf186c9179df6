/* Steering a held pair, which only ever stands where it may be dropped. The game's next turn is a
 * pair, and so has a legal move. */
#pragma once

#include "kinds/puyo/nazo/game.h"

/* The legal move nearest to `wanted`. It keeps the direction if any column allows that. */
PgPuyoMove pg_nazo_steer_near(const PgNazoGame *game, PgPuyoMove wanted);
/* To the next legal column on the left (-1) or right (1), if there is one. */
PgPuyoMove pg_nazo_steer_sideways(const PgNazoGame *game, PgPuyoMove move, int side);
/* A quarter turn clockwise (1) or anticlockwise (-1). A wall pushes the pair aside, and where it
 * cannot lie level it turns on. */
PgPuyoMove pg_nazo_steer_rotate(const PgNazoGame *game, PgPuyoMove move, int sense);
