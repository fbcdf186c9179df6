#include "mines/mines.h"
#include "render/art.h"
#include "render/badge.h"
#include "render/digits.h"

#include <math.h>

typedef struct {
  PgColor open, grid;
  PgColor tile, tile_edge; /* Of a covered cell. */
  PgColor bed, mine, glint;
  PgColor active, flash;
  PgColor numbers[8];
} Theme;

static const Theme themes[PG_N_STYLES] = {
    {
        .open = 0xfdfdfe,
        .grid = 0x2a3040,
        .tile = 0xb8c4d6,
        .tile_edge = 0x93a2ba,
        .bed = 0xdfe1e7,
        .mine = 0x2b2a35,
        .glint = PG_WHITE,
        .active = 0xffe9a6,
        .flash = 0xffd95e,
        .numbers = {0x1660c8, 0x187339, 0xc01c28, 0x35298f, 0x86300f, 0x006e78, 0x241f31, 0x62606a},
    },
    {
        .open = 0x2b2c32,
        .grid = 0xdfe4f2,
        .tile = 0x5d687d,
        .tile_edge = 0x444d5e,
        .bed = 0x4a4c57,
        .mine = 0xe9e9ef,
        .glint = 0x4a4c57,
        .active = 0x54492a,
        .flash = 0x8f7628,
        .numbers = {0x85bdff, 0x77e096, 0xff9a90, 0xc3b0ff, 0xf5b573, 0x5edde0, 0xffffff, 0xc0bfc4},
    },
    {
        .open = PG_WHITE,
        .grid = PG_BLACK,
        .tile = 0x9eabc0,
        .tile_edge = 0x2f394b,
        .bed = 0xd6d8de,
        .mine = PG_BLACK,
        .glint = PG_WHITE,
        .active = 0xffe9a6,
        .flash = 0xffd95e,
        .numbers = {0x003fa3, 0x005221, 0x960010, 0x1e0f70, 0x641d00, 0x004e57, 0x000000, 0x44434a},
    },
    {
        .open = 0x0c0c0f,
        .grid = PG_WHITE,
        .tile = 0x5d687d,
        .tile_edge = 0xc5cddc,
        .bed = 0x383a44,
        .mine = PG_WHITE,
        .glint = PG_BLACK,
        .active = 0x40361a,
        .flash = 0x7d661c,
        .numbers = {0xa8d1ff, 0x93f5ae, 0xffb8b0, 0xd8caff, 0xffcc94, 0x7ff2f5, 0xffffff, 0xd6d5da},
    },
};

static gboolean
is_high_contrast(PgStyle style)
{
  return (style & PG_STYLE_HIGH_CONTRAST) != 0;
}

static gboolean
shows_number(PgSpot spot)
{
  return spot.cell != PG_MINE && spot.around >= 1 && spot.around <= 8 &&
         !pg_spot_has(spot, PG_MARK_COVERED);
}

static PgColor
backdrop(PgStyle style)
{
  return themes[style].open;
}

/* The face of the tile while the cell is covered, and its floor afterwards. */
static PgColor
surface_color(PgSpot spot, PgStyle style)
{
  const Theme *theme = &themes[style];
  PgColor color = theme->tile;

  if (!pg_spot_has(spot, PG_MARK_COVERED))
    color = spot.cell == PG_MINE ? theme->bed : pg_spot_tint(spot, theme->open, style);
  if (pg_spot_has(spot, PG_MARK_ACTIVE))
    color = pg_color_mix(color, theme->active, spot.tint != 0 ? 0.35 : 0.8);
  return pg_color_mix(color, theme->flash, 0.85 * pg_spot_effect(spot));
}

static void
paint_tile(const PgPen *pen, PgSpot spot)
{
  double line = pg_pen_snap(pen, 0.015);
  double gap = pen->size < 24 ? 0 : pg_pen_snap(pen, 0.025);
  double side = 1 - line - 2 * gap;
  double corner = gap - 0.5;
  double lip = pg_pen_snap(pen, 0.055);
  double border = is_high_contrast(pen->style) && pen->size >= 12 ? line : 0;

  pg_pen_box(pen, corner, corner, side, side, 0.14);
  pg_pen_fill(pen, themes[pen->style].tile_edge);
  pg_pen_box(pen, corner + border, corner + border, side - 2 * border, side - lip - border,
             0.14 - border);
  pg_pen_fill(pen, surface_color(spot, pen->style));
}

static void
paint_ground(const PgPen *pen, PgSpot spot)
{
  PgColor floor = surface_color(spot, pen->style);
  double grid_strength = is_high_contrast(pen->style) ? 0.45 : 0.11;

  if (pg_spot_has(spot, PG_MARK_COVERED)) {
    paint_tile(pen, spot);
    return;
  }
  if (floor != backdrop(pen->style)) {
    cairo_rectangle(pen->cr, -0.5, -0.5, 1, 1);
    pg_pen_fill(pen, floor);
  }
  pg_pen_grid(pen, pg_color_mix(floor, themes[pen->style].grid, grid_strength));
}

static PgColor
mine_color(PgSpot spot, PgStyle style)
{
  if (!pg_spot_has(spot, PG_MARK_COVERED))
    return themes[style].mine;
  return pg_color_mix(themes[style].tile, themes[style].mine, is_high_contrast(style) ? 0.6 : 0.36);
}

static void
paint_mine(const PgPen *pen, PgSpot spot)
{
  gboolean covered = pg_spot_has(spot, PG_MARK_COVERED);
  PgColor color = mine_color(spot, pen->style);

  if (covered) {
    cairo_translate(pen->cr, 0, -0.025);
    cairo_scale(pen->cr, 0.85, 0.85);
  }
  pg_pen_rays(pen, 8, 0.1, 0.305);
  pg_pen_stroke(pen, color, 0.085);
  pg_pen_circle(pen, 0, 0, pg_pen_at_least(pen, 0.235, 2.1));
  pg_pen_fill(pen, color);
  if (pen->size < 10)
    return;
  pg_pen_circle(pen, -0.08, -0.08, 0.062);
  pg_pen_fill(pen, covered ? surface_color(spot, pen->style) : themes[pen->style].glint);
}

static void
paint_number(const PgPen *pen, PgSpot spot)
{
  double height = pg_pen_snap(pen, fmin(0.72, 0.42 + 2 / pen->size));
  double line = pg_pen_snap(pen, 0.015);
  double top = pg_pen_snap(pen, (1 - line - height) / 2);

  if (spot.label != 0) {
    PgBadge badge = pg_badge_lay_out(spot.label, pen->size);

    if (badge.shown > 0)
      top = fmax(top, badge.margin + badge.height + line);
  }
  pg_digit_trace(pen, spot.around, -line / 2, top + height / 2 - 0.5, height);
  pg_pen_fill(pen, themes[pen->style].numbers[spot.around - 1]);
}

static void
paint_piece(const PgPen *pen, PgSpot spot)
{
  double off_centre = -pg_pen_snap(pen, 0.015) / 2; /* The grid takes two edges of the cell. */

  pg_spot_paint_click(pen, spot);
  if (spot.cell == PG_MINE) {
    cairo_save(pen->cr);
    cairo_translate(pen->cr, off_centre, off_centre);
    paint_mine(pen, spot);
    cairo_restore(pen->cr);
  } else if (shows_number(spot)) {
    paint_number(pen, spot);
  }
}

static void
paint_icon(const PgPen *pen, PgSpot spot)
{
  PgColor surface = surface_color(spot, pen->style);
  double line = pg_pen_snap(pen, 0.015);
  double strength = is_high_contrast(pen->style) ? 0.7 : 0.2;

  pg_pen_square(pen, 0.5, 0.2);
  pg_pen_fill(pen, pg_color_mix(surface, themes[pen->style].grid, strength));
  pg_pen_square(pen, 0.5 - line, 0.2 - line);
  pg_pen_fill(pen, surface);
  paint_piece(pen, spot);
}

static PgColor
flat_color(PgSpot spot, PgStyle style)
{
  PgColor surface = surface_color(spot, style);

  if (pg_spot_has(spot, PG_MARK_CLICKED))
    return pg_click_color(style);
  if (spot.cell == PG_MINE)
    return pg_color_mix(surface, mine_color(spot, style), 0.85);
  if (shows_number(spot))
    return pg_color_mix(surface, themes[style].numbers[spot.around - 1], 0.2);
  return surface;
}

const PgArt pg_mines_art = {
    .kind_id = "mines",
    .backdrop = backdrop,
    .paint_ground = paint_ground,
    .paint_piece = paint_piece,
    .paint_icon = paint_icon,
    .flat_color = flat_color,
};
