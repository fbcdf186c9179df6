/* Where one more puyo would set off a chain, or make the chain longer.
 *
 * A place is an empty cell that rests on the floor or on a piece of the drawing. Painting a hint's
 * colour there gives a field whose chain, by the field's own rules, has exactly the hint's length.
 */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

typedef struct {
  PgPoint cell;
  PgCell color;
  guint chains;
} PgPuyoHint;

typedef struct {
  guint chains;      /* The chain of the field as it is. Every hint has a longer one. */
  GArray *hints;     /* PgPuyoHints by column, then from the top, then by colour. */
  gboolean complete; /* FALSE if the time ran out before every place was tried. */
} PgPuyoWhatIf;

/* Uses one thread. Returns NULL only when cancelled. */
PgPuyoWhatIf *pg_puyo_what_if(const PgPuzzle *puzzle, const PgSearchLimits *limits);
void pg_puyo_what_if_free(PgPuyoWhatIf *what_if);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPuyoWhatIf, pg_puyo_what_if_free)

/* As PgOverlay.make: each hint is a ghost, and `summary` lists the best hints, one a line. */
PgScene *pg_puyo_what_if_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                               char **summary);
