/* What a Minesweeper board looks like. Making a scene takes the same short time on any board. */
#pragma once

#include "kinds/mines/search.h"

/* Marks the spot of `column`, if it is among those that a scene has read with these arguments. */
void pg_mines_mark_column(int column, PgMark mark, int x, int stride, int count, PgSpot *spots);

/* Every cell open, with its number; and the start, if the puzzle has one. */
PgScene *pg_mines_sketch_new(const PgPuzzle *puzzle);

/* A moment of the game that `search` played on `puzzle`, with `step` and `phase` as in a timeline.
 * An open cell has the same tint, label and border mark at every step. A covered one tells only
 * whether it is a mine. */
PgScene *pg_mines_scene_new(const PgPuzzle *puzzle, const PgMinesSearch *search, guint step,
                            double phase);
