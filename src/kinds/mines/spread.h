/* How a click spreads over the board: wave after wave of cells opens, each with a flash. */
#pragma once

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
