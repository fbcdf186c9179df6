/* A path of opens, flags and chords as a timeline, with a step for each click. */
#pragma once

#include "kinds/mines/chords/chords.h"

/* `path` must be of the puzzle's board. Step 0 shows the path's flags, and numbers each cell by the
 * first click on it. The timeline takes eight bytes a cell. Returns NULL only when cancelled. */
PgTimeline *pg_mines_chord_steps_new(const PgPuzzle *puzzle, const PgChordPath *path,
                                     GCancellable *cancellable);
