/* What a Minesweeper board looks like. Making a scene takes the same short time on any board. */
#pragma once

#include "mines/search.h"

/* Every cell open, with its number. */
PgScene *pg_mines_sketch_new(const PgPuzzle *puzzle);

/* A moment of the game that `search` played on `puzzle`, with `step` and `phase` as in a timeline.
 * An open cell has the same tint, label and border mark at every step. A covered one tells only
 * whether it is a mine. */
PgScene *pg_mines_scene_new(const PgPuzzle *puzzle, const PgMinesSearch *search, guint step,
                            double phase);
