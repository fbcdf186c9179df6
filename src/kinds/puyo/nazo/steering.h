/* Steers a held pair, which is only ever at a place where it may be dropped. The game's next turn
 * must be a pair, which then has a legal move. */
#pragma once

#include "kinds/puyo/nazo/game.h"

/* Returns the legal move nearest to `wanted`, in the same direction if any column allows that. */
PgPuyoMove pg_nazo_steer_near(const PgNazoGame *game, PgPuyoMove wanted);
/* Moves the pair to the next legal column on the left (-1) or right (1), if there is one. */
PgPuyoMove pg_nazo_steer_sideways(const PgNazoGame *game, PgPuyoMove move, int side);
/* Turns the pair a quarter clockwise (1) or anticlockwise (-1). A wall pushes the pair aside, and a
 * pair that cannot lie level turns a further quarter. */
PgPuyoMove pg_nazo_steer_rotate(const PgNazoGame *game, PgPuyoMove move, int sense);
