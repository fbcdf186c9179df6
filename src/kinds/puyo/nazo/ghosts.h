/* Moves as one picture: the pieces of each turn are stacked on the drawing as ghosts.
 *
 * Nothing pops in the picture. So a turn that follows a chain stands higher than it lands in the
 * game, though in the right columns, and a piece that then has no room is left out. `moves` holds a
 * legal PgPuyoMove for each turn from the first. */
#pragma once

#include "kinds/puyo/nazo/game.h"

/* A PgMover for each piece, with the number of its turn as its label. */
GArray *pg_nazo_list_ghosts(const PgPuzzle *puzzle, const GArray *moves);
/* The sketch, with those ghosts as its movers. */
PgScene *pg_nazo_ghost_scene(const PgPuzzle *puzzle, const GArray *moves);
