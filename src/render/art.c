#include "render/art.h"

const PgArt *
pg_art_for_kind(const PgKind *kind)
{
  static const PgArt *const arts[] = {&pg_mines_art, &pg_puyo_art};

  for (gsize i = 0; i < G_N_ELEMENTS(arts); i++) {
    if (g_str_equal(arts[i]->kind_id, kind->id))
      return arts[i];
  }
  g_assert_not_reached();
}

PgColor
pg_spot_tint(PgSpot spot, PgColor ground, PgStyle style)
{
  /* Tints that follow each other lie far apart on the colour wheel. */
  static const PgColor light[PG_N_TINTS] = {0xb9d9fb, 0xfde9a0, 0xb4ebc6, 0xfbc6d9,
                                            0xd3c8fa, 0xfed0ab, 0xa9e8ea, 0xdaeda4};
  static const PgColor dark[PG_N_TINTS] = {0x274a75, 0x5e5222, 0x23573c, 0x68324c,
                                           0x483b7a, 0x6b4127, 0x1b565e, 0x435823};
  const PgColor *tints = (style & PG_STYLE_DARK) != 0 ? dark : light;

  if (spot.tint == 0)
    return ground;
  return pg_color_mix(ground, tints[(spot.tint - 1) % PG_N_TINTS],
                      pg_spot_has(spot, PG_MARK_BORDER) ? 0.42 : 1);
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
