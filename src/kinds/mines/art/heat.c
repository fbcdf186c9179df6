#include "kinds/mines/art/heat.h"

#include "kinds/mines/heat-scene.h"
#include "paint/digits.h"

#include <math.h>

enum {
  WRITING_SIZE = 14, /* In pixels. */
  FULL_CHANGE = 8,   /* Larger ones are rare, and get the same tint. */
};

static int
change_of(PgSpot spot)
{
  return spot.figure - PG_HEAT_ZERO;
}

PgColor
pg_heat_shade(PgSpot spot, PgColor ground, PgStyle style)
{
  int change = change_of(spot);
  double strength = MIN(ABS(change), FULL_CHANGE) / (double)FULL_CHANGE;
  gboolean dark = (style & PG_STYLE_DARK) != 0;
  PgColor fewer = dark ? 0x3d9bff : 0x1f78e0;
  PgColor more = dark ? 0xff9124 : 0xf07800;

  /* Most changes are small, and the curve spreads those out. */
  return pg_color_mix(ground, change < 0 ? fewer : more, pow(strength, 0.75));
}

gboolean
pg_heat_is_written(const PgPen *pen, PgSpot spot)
{
  return change_of(spot) != 0 && pen->size >= WRITING_SIZE;
}

static PgColor
ink_for(PgColor ground)
{
  double luma = 0.3 * (ground >> 16) + 0.59 * (ground >> 8 & 0xff) + 0.11 * (ground & 0xff);

  return luma > 118 ? 0x15141b : PG_WHITE;
}

void
pg_heat_write(const PgPen *pen, PgSpot spot, PgColor ground, double y, double height)
{
  int size = ABS(change_of(spot));
  int n_digits = size < 10 ? 1 : 2;
  const double sign_share = 0.8;
  double width = fmin(0.84, height * (sign_share + n_digits * PG_DIGIT_ADVANCE));
  double tall = width / (sign_share + n_digits * PG_DIGIT_ADVANCE);
  double advance = tall * PG_DIGIT_ADVANCE;
  double arm = 0.33 * tall, half_line = pg_pen_at_least(pen, 0.16 * tall, 1) / 2;
  double sign_x = -width / 2 + arm;
  PgColor ink = ink_for(ground);

  cairo_rectangle(pen->cr, sign_x - arm, y - half_line, 2 * arm, 2 * half_line);
  if (change_of(spot) > 0)
    cairo_rectangle(pen->cr, sign_x - half_line, y - arm, 2 * half_line, 2 * arm);
  pg_pen_fill(pen, ink);
  for (int i = 0; i < n_digits; i++, size /= 10)
    pg_digit_trace(pen, size % 10, width / 2 - (i + 0.5) * advance, y, tall);
  pg_pen_fill(pen, ink);
}
