/* The pictures of a field, at rest and in motion.
 *
 * `field` is the puzzle's grid at some point of its chain; a scene keeps it, so it must not be
 * written afterwards. `groups` are the PgPuyoGroups of link number `link`. `progress` runs from 0
 * to 1. */
#pragma once

#include "kinds/puyo/groups.h"

/* The drawing, with its floating puyos marked. */
PgScene *pg_puyo_sketch(const PgPuzzle *puzzle);
/* The sketch, with the first link's puyos marked where they are drawn. `groups` may be NULL. */
PgScene *pg_puyo_scene_start(const PgPuzzle *puzzle, const GArray *groups);

/* Takes over `marks`: the PgMarks of each cell, in reading order. */
PgScene *pg_puyo_scene_marked(const PgPuzzle *puzzle, const PgGrid *field, guint32 *marks);
/* The floating pieces of `field` are marked. */
PgScene *pg_puyo_scene_floating(const PgPuzzle *puzzle, const PgGrid *field);
/* The groups are about to pop, and flash twice as `progress` runs. `groups` may be NULL. */
PgScene *pg_puyo_scene_flashing(const PgPuzzle *puzzle, const PgGrid *field, const GArray *groups,
                                guint link, double progress);
/* The pieces that `field` has and `popped` lacks are bursting. */
PgScene *pg_puyo_scene_bursting(const PgPuzzle *puzzle, const PgGrid *field, const PgGrid *popped,
                                double progress);
/* The floating pieces of `field` fall. From a `progress` of 1 on, all have landed. */
PgScene *pg_puyo_scene_falling(const PgPuzzle *puzzle, const PgGrid *field, double progress);

/* Each coloured puyo that `before` has and `popped` lacks leaves a trace in its cell, which is a
 * spot's tint. Returns `scene`, which is new from one of the functions above and has no traces. A
 * bursting scene has them already. */
PgScene *pg_puyo_scene_add_traces(PgScene *scene, const PgGrid *before, const PgGrid *popped);
