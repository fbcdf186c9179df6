/* A board with the moves of a repair drawn on it. */
#pragma once

#include "model/scene.h"

/* `board` is as it is after `moves`, which are PgMineMoves or NULL. In place of the teacher's
 * marks, the scene's puzzle has an arrow for each move and a highlight on the `locked` cells. */
PgScene *pg_repair_scene_new(const PgPuzzle *board, GArray *moves, PgRect locked);
