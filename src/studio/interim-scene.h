/* What the board shows between an edit and its solution. */
#pragma once

#include "model/kind.h"

/* The drawing, with the marks of `solved`, a scene of the same kind and size, wherever the cell
 * still looks the same. */
PgScene *pg_interim_scene_new(const PgPuzzle *puzzle, const PgScene *solved);
