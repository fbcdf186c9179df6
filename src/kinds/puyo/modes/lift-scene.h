/* The picture of a chain from which puyos are being lifted. */
#pragma once

#include "kinds/puyo/puyo.h"

/* The puyos at the PgPoints of `cells` lie on plates, and a group that pops without them is
 * outlined. If `is_paired`, each two in a row have their pair's number, and neighbours among those
 * share a plate. */
PgScene *pg_lift_scene_new(const PgPuzzle *field, const GArray *cells, gboolean is_paired);
