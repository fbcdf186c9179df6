/* The scenes of a Minesweeper board. Making a scene takes the same short time on any board. */
#pragma once

#include "kinds/mines/plain.h"
#include "model/scene.h"

#include <math.h>

/* A badge competes with the number in its cell. If more such cells than this are clicked, they get
 * a dot instead, and only the click of the step shown keeps its number. */
enum {
  PG_MINES_MAX_BADGES = 10
};

/* One moment of a click's animation, in which wave after wave of cells opens with a flash. */
typedef struct {
  guint32 first_wave; /* The first wave of the click. */
  guint32 last_wave;  /* The newest wave that is open. */
  double flash_end;   /* Waves up to here have faded. */
  double flash_slope; /* Brightness gained with each later wave. */
} PgSpread;

/* `waves` is how many the click has, at least 1. `phase` is as for pg_timeline_scene(). */
PgSpread pg_spread_at(guint32 first_wave, guint waves, double phase);
double pg_spread_seconds(guint waves);

/* Gives its flash to the spot of a cell that the click has opened in `wave`. */
static inline void
pg_spread_mark(const PgSpread *spread, guint32 wave, PgSpot *spot)
{
  double brightness = (wave - spread->flash_end) * spread->flash_slope;

  spot->effect = brightness > 0 ? lround(brightness) : 0;
  spot->marks |= PG_MARK_ACTIVE;
}

/* Marks the spot of `column`, if it is among those that a scene has read with these arguments. */
void pg_mines_mark_column(int column, PgMark mark, int x, int stride, int count, PgSpot *spots);

/* As PgKind.sketch: every cell is open and shows its number, and the start is marked. */
PgScene *pg_mines_sketch_new(const PgPuzzle *puzzle);

/* The board at `step` and `phase` of `solution`, as for pg_timeline_scene(). An open cell has the
 * same tint, border mark and, but for the step of its click, label at every step. A covered cell
 * tells only whether it is a mine. */
PgScene *pg_mines_scene_new(const PgPuzzle *puzzle, const PgMinesSolution *solution, guint step,
                            double phase);
