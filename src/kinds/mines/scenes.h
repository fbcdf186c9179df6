/* What a Minesweeper board looks like. Making a scene takes the same short time on any board. */
#pragma once

#include "kinds/mines/plain.h"
#include "model/scene.h"

#include <math.h>

/* One moment of a click. Waves are numbered through the whole game. */
typedef struct {
  guint32 first_wave; /* Of this click. */
  guint32 last_wave;  /* The newest one that is open. */
  double flash_end;   /* Waves up to here have faded. */
  double flash_slope; /* Brightness gained with each later wave. */
} PgSpread;

/* `waves` is at least 1, and `phase` is as in a timeline. */
PgSpread pg_spread_at(guint32 first_wave, guint waves, double phase);
double pg_spread_seconds(guint waves);

/* For a cell that this click has opened in `wave`. */
static inline void
pg_spread_mark(const PgSpread *spread, guint32 wave, PgSpot *spot)
{
  double brightness = (wave - spread->flash_end) * spread->flash_slope;

  spot->effect = brightness > 0 ? lround(brightness) : 0;
  spot->marks |= PG_MARK_ACTIVE;
}

/* Marks the spot of `column`, if it is among those that a scene has read with these arguments. */
void pg_mines_mark_column(int column, PgMark mark, int x, int stride, int count, PgSpot *spots);

/* Every cell open, with its number; and the start, if the puzzle has one. */
PgScene *pg_mines_sketch_new(const PgPuzzle *puzzle);

/* A moment of the game that `solution` played on `puzzle`, with `step` and `phase` as in a
 * timeline. An open cell has the same tint, label and border mark at every step. A covered one
 * tells only whether it is a mine. */
PgScene *pg_mines_scene_new(const PgPuzzle *puzzle, const PgMinesSolution *solution, guint step,
                            double phase);
