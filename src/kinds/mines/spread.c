#include "kinds/mines/spread.h"

/* The flash behind the front of a spreading opening is this many waves deep, and deeper by a share
 * of its waves, so that it stays visible when they pass quickly. */
enum {
  FLASH_MIN_WAVES = 2,
  FLASH_SHARE = 8,
};

static const double SINGLE_CELL_SECONDS = 0.25;
static const double SPREAD_SECONDS = 0.2;
static const double MAX_SECONDS = 1.5;

/* The front starts on the clicked cell, and runs on past the last wave until that has faded. */
PgSpread
pg_spread_at(guint32 first_wave, guint waves, double phase)
{
  guint flash_waves = FLASH_MIN_WAVES + waves / FLASH_SHARE;
  double front = phase * (waves - 1 + flash_waves);

  return (PgSpread){
      .first_wave = first_wave,
      .last_wave = first_wave + MIN((guint)front, waves - 1),
      .flash_end = first_wave + front - flash_waves,
      .flash_slope = (double)PG_EFFECT_MAX / flash_waves,
  };
}

/* The root lets a small opening be followed by eye, and speeds up a large one. */
double
pg_spread_seconds(guint waves)
{
  return fmin(SINGLE_CELL_SECONDS + SPREAD_SECONDS * sqrt(waves - 1), MAX_SECONDS);
}
