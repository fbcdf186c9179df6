/* The board shows an interim scene between an edit and the new solution. */
#pragma once

#include "model/kind.h"

/* Returns the drawing of `puzzle` with the marks of `solved` on the cells that have not changed.
 * `solved` must be of the same kind and size. */
PgScene *pg_interim_scene_new(const PgPuzzle *puzzle, const PgScene *solved);
