#include "paint/art.h"

/* The first entry is for spots without a tint. Successive tints differ clearly in hue. */
static const struct {
  PgColor light, dark, vivid;
} tints[PG_N_TINTS + 1] = {
    {.vivid = 0xf5b81f},
    {0xc3defb, 0x2a4a73, 0x4d9bf5},
    {0xbfebcd, 0x25553f, 0x38c777},
    {0xdbd0fa, 0x493d78, 0x9a7df5},
    {0xfcebad, 0x5c502a, 0xeebd1e},
    {0xfbcddd, 0x66354e, 0xf570a3},
    {0xb2e9ec, 0x1e545e, 0x27bfcc},
    {0xfdd5b5, 0x6a412d, 0xf98f45},
    {0xdeeeb0, 0x43562a, 0x9ac72e},
};

static int
tint_index(PgSpot spot)
{
  return spot.tint == 0 ? 0 : (spot.tint - 1) % PG_N_TINTS + 1;
}

PgColor
pg_spot_tint(PgSpot spot, PgColor ground, PgStyle style)
{
  int index = tint_index(spot);

  if (index == 0)
    return ground;
  return pg_color_mix(ground, (style & PG_STYLE_DARK) != 0 ? tints[index].dark : tints[index].light,
                      pg_spot_has(spot, PG_MARK_BORDER) ? 0.45 : 1);
}

PgColor
pg_spot_accent(PgSpot spot)
{
  return tints[tint_index(spot)].vivid;
}

PgColor
pg_click_color(PgStyle style)
{
  static const PgColor colors[PG_N_STYLES] = {0xe66100, 0xffbe4d, 0xa83c00, 0xffe14d};

  return colors[style];
}

void
pg_spot_paint_click(const PgPen *pen, PgSpot spot)
{
  double width = pg_pen_at_least(pen, 0.075, 1.2);

  if (!pg_spot_has(spot, PG_MARK_CLICKED))
    return;
  pg_pen_circle(pen, 0, 0, 0.47 - width / 2);
  pg_pen_stroke(pen, pg_click_color(pen->style), width);
}
