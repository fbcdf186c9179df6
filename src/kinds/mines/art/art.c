#include "paint/art.h"
#include "kinds/mines/art/heat.h"
#include "kinds/mines/art/logic-marks.h"
#include "kinds/mines/mines.h"
#include "paint/badge.h"
#include "paint/digits.h"
#include "paint/marks.h"

#include <math.h>

/* Sizes of a cell, in pixels. */
enum {
  DETAIL_SIZE = 12,  /* Smaller ones do without fine detail. */
  SHARING_SIZE = 20, /* There is room for a mine and a number. */
};

typedef struct {
  PgColor open, grid;
  PgColor tile, tile_edge; /* Of a covered cell. */
  PgColor bed, mine;       /* An open mine lies on a bed. */
  PgColor hidden_mine;
  PgColor speck; /* An open mine too small to be told from its bed, which it then lacks. */
  PgColor numbers[8];
} Theme;

static const Theme themes[PG_N_STYLES] = {
    {
        .open = 0xfdfdfe,
        .grid = 0x2a3040,
        .tile = 0xb8c4d6,
        .tile_edge = 0x93a2ba,
        .bed = 0xdddfe6,
        .mine = 0x2b2a35,
        .hidden_mine = 0x8b98ae,
        .speck = 0x3d3d49,
        .numbers = {0x135abe, 0x146c34, 0xb91824, 0x35298f, 0x86300f, 0x006872, 0x241f31, 0x5d5b65},
    },
    {
        .open = 0x2b2c32,
        .grid = 0xdfe4f2,
        .tile = 0x5d687d,
        .tile_edge = 0x444d5e,
        .bed = 0x868a9c,
        .mine = 0x15141b,
        .hidden_mine = 0x414959,
        .speck = 0xd5d8e4,
        .numbers = {0x8fc3ff, 0x77e096, 0xffa39a, 0xc8b7ff, 0xf5b573, 0x5edde0, 0xffffff, 0xc4c3c8},
    },
    {
        .open = PG_WHITE,
        .grid = PG_BLACK,
        .tile = 0x9eabc0,
        .tile_edge = 0x2f394b,
        .bed = 0xd6d8de,
        .mine = PG_BLACK,
        .hidden_mine = 0x4a566b,
        .speck = PG_BLACK,
        .numbers = {0x003c9c, 0x004f20, 0x8f000f, 0x1e0f70, 0x641d00, 0x004e57, 0x000000, 0x44434a},
    },
    {
        .open = 0x0c0c0f,
        .grid = PG_WHITE,
        .tile = 0x5d687d,
        .tile_edge = 0xc5cddc,
        .bed = 0xb4b8c6,
        .mine = PG_BLACK,
        .hidden_mine = 0x14171d,
        .speck = PG_WHITE,
        .numbers = {0xb2d6ff, 0x93f5ae, 0xffc0b9, 0xd8caff, 0xffcc94, 0x7ff2f5, 0xffffff, 0xd6d5da},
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
  return spot.cell != PG_MINE && spot.around >= 1 && spot.around <= 8 && spot.figure == 0 &&
         !pg_spot_has(spot, PG_MARK_COVERED);
}

static PgColor
backdrop(PgStyle style)
{
  return themes[style].open;
}

/* What the cell's number or mine lies on. A flash keeps to the hue of the tint, since another
 * would turn it muddy. */
static PgColor
surface_color(PgSpot spot, PgStyle style)
{
  const Theme *theme = &themes[style];
  PgColor color = theme->tile;
  double glow = (pg_spot_has(spot, PG_MARK_ACTIVE) ? 0.1 : 0) + 0.55 * pg_spot_effect(spot);

  if (spot.figure != 0)
    color = pg_heat_shade(spot, theme->open, style);
  else if (!pg_spot_has(spot, PG_MARK_COVERED))
    color = spot.cell == PG_MINE ? theme->bed : pg_spot_tint(spot, theme->open, style);
  color = pg_logic_marks_shade(spot, color, style);
  return pg_marks_shade(spot, pg_color_mix(color, pg_spot_accent(spot), glow), style);
}

/* A rounded square inside the grid lines, less `inset` all round and `lip` at the bottom. */
static void
trace_tile(const PgPen *pen, double inset, double lip)
{
  double gap = inset + (pen->size < 24 ? 0 : pg_pen_snap(pen, 0.025));
  double side = 1 - pg_pen_snap(pen, 0.015) - 2 * gap;

  pg_pen_box(pen, gap - 0.5, gap - 0.5, side, side - lip, fmax(0.14 - inset, 0.02));
}

static void
paint_cover(const PgPen *pen, PgSpot spot)
{
  double border =
      is_high_contrast(pen->style) && pen->size >= DETAIL_SIZE ? pg_pen_snap(pen, 0.015) : 0;

  trace_tile(pen, 0, 0);
  pg_pen_fill(pen, themes[pen->style].tile_edge);
  trace_tile(pen, border, pg_pen_snap(pen, 0.055) - border);
  pg_pen_fill(pen, surface_color(spot, pen->style));
}

/* An outline where the tile was sets the cells of this step apart from those opened earlier. */
static void
paint_trace_of_cover(const PgPen *pen, PgSpot spot)
{
  PgColor surface = surface_color(spot, pen->style);
  PgColor edge = pg_color_mix(surface, pg_spot_accent(spot), 0.7);

  if (is_high_contrast(pen->style))
    edge = pg_color_mix(edge, themes[pen->style].grid, 0.5);
  trace_tile(pen, 0, 0);
  pg_pen_fill(pen, edge);
  trace_tile(pen, pg_pen_snap(pen, 0.025), 0);
  pg_pen_fill(pen, surface);
}

static void
paint_ground(const PgPen *pen, PgSpot spot)
{
  const Theme *theme = &themes[pen->style];
  gboolean has_bed = spot.cell == PG_MINE && spot.figure == 0;
  PgColor floor = has_bed ? theme->open : surface_color(spot, pen->style);

  if (pg_spot_has(spot, PG_MARK_COVERED)) {
    paint_cover(pen, spot);
    return;
  }
  if (floor != theme->open) {
    cairo_rectangle(pen->cr, -0.5, -0.5, 1, 1);
    pg_pen_fill(pen, floor);
  }
  pg_pen_grid(pen, pg_color_mix(floor, theme->grid, is_high_contrast(pen->style) ? 0.45 : 0.1));
  if (pen->size < DETAIL_SIZE)
    return;
  if (has_bed) {
    trace_tile(pen, 0, 0);
    pg_pen_fill(pen, surface_color(spot, pen->style));
  } else if (pg_spot_has(spot, PG_MARK_ACTIVE)) {
    paint_trace_of_cover(pen, spot);
  }
}

static PgColor
mine_color(PgSpot spot, PgStyle style, double size)
{
  if (pg_spot_has(spot, PG_MARK_COVERED))
    return themes[style].hidden_mine;
  return size < DETAIL_SIZE || spot.figure != 0 ? themes[style].speck : themes[style].mine;
}

static void
paint_mine(const PgPen *pen, PgSpot spot)
{
  gboolean covered = pg_spot_has(spot, PG_MARK_COVERED);
  PgColor color = mine_color(spot, pen->style, pen->size);

  if (covered) {
    cairo_translate(pen->cr, 0, -0.025);
    cairo_scale(pen->cr, 0.85, 0.85);
  }
  pg_pen_rays(pen, 4, 0, 0.335);
  cairo_rotate(pen->cr, G_PI_4);
  pg_pen_rays(pen, 4, 0, 0.295);
  cairo_rotate(pen->cr, -G_PI_4);
  pg_pen_stroke(pen, color, 0.072);
  pg_pen_circle(pen, 0, 0, pg_pen_at_least(pen, 0.245, 2.1));
  pg_pen_fill(pen, color);
  if (pen->size < DETAIL_SIZE)
    return;
  if (!covered && !is_high_contrast(pen->style)) {
    pg_pen_circle(pen, -0.022, -0.026, 0.185);
    pg_pen_fill(pen, pg_color_mix(color, 0xc0c4e0, 0.16));
  }
  pg_pen_circle(pen, -0.085, -0.088, 0.055);
  pg_pen_fill(pen, covered ? surface_color(spot, pen->style) : PG_WHITE);
}

static void
paint_number(const PgPen *pen, PgSpot spot)
{
  double height = pg_pen_snap(pen, fmin(0.72, 0.38 + 2.2 / pen->size));
  double line = pg_pen_snap(pen, 0.015);
  double top = pg_pen_snap(pen, (1 - line - height) / 2);

  if (spot.label != 0) {
    PgBadge badge = pg_badge_lay_out(spot.label, pen->size, pg_mines_art.badge_scale);

    if (badge.shown > 0)
      top = fmax(top, badge.margin + badge.height + (badge.shown > 2 ? line : 0));
  }
  pg_digit_trace(pen, spot.around, -line / 2, top + height / 2 - 0.5, height);
  pg_pen_fill(pen, themes[pen->style].numbers[spot.around - 1]);
}

/* A mine makes room for its change, in a cell that is large enough for both. */
static void
paint_heat(const PgPen *pen, PgSpot spot)
{
  PgColor ground = surface_color(spot, pen->style);
  gboolean written = pg_heat_is_written(pen, spot);

  if (spot.cell != PG_MINE) {
    if (written)
      pg_heat_write(pen, spot, ground, 0, fmin(0.48, 0.26 + 3 / pen->size));
    return;
  }
  cairo_save(pen->cr);
  if (written && pen->size >= SHARING_SIZE) {
    pg_heat_write(pen, spot, ground, 0.27, fmin(0.32, 0.2 + 2.4 / pen->size));
    cairo_translate(pen->cr, 0, -0.2);
    cairo_scale(pen->cr, 0.7, 0.7);
  }
  paint_mine(pen, spot);
  cairo_restore(pen->cr);
}

static PgColor
flag_color(PgStyle style)
{
  return (style & PG_STYLE_DARK) != 0 ? 0xff8f87 : 0xc4111f;
}

static void
paint_flag(const PgPen *pen)
{
  cairo_t *cr = pen->cr;

  cairo_move_to(cr, -0.13, -0.33);
  cairo_line_to(cr, 0.3, -0.14);
  cairo_line_to(cr, -0.13, 0.06);
  pg_pen_fill(pen, flag_color(pen->style));
  cairo_move_to(cr, -0.14, -0.31);
  cairo_line_to(cr, -0.14, 0.25);
  cairo_move_to(cr, -0.26, 0.25);
  cairo_line_to(cr, 0.06, 0.25);
  pg_pen_stroke(pen, themes[pen->style].speck, pg_pen_at_least(pen, 0.07, 1));
}

static void
paint_piece(const PgPen *pen, PgSpot spot)
{
  double off_centre = -pg_pen_snap(pen, 0.015) / 2; /* The grid takes two edges of the cell. */

  pg_spot_paint_click(pen, spot);
  if (pg_spot_has(spot, PG_MARK_FLAGGED)) {
    paint_flag(pen);
  } else if (spot.figure != 0) {
    paint_heat(pen, spot);
  } else if (spot.cell == PG_MINE) {
    cairo_save(pen->cr);
    cairo_translate(pen->cr, off_centre, off_centre);
    paint_mine(pen, spot);
    cairo_restore(pen->cr);
  } else if (shows_number(spot)) {
    paint_number(pen, spot);
  }
  pg_logic_marks_paint(pen, spot);
  pg_marks_paint(pen, spot);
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
plain_color(PgSpot spot, PgStyle style)
{
  PgColor surface = surface_color(spot, style);

  if (pg_spot_has(spot, PG_MARK_CLICKED))
    return pg_click_color(style);
  if (pg_spot_has(spot, PG_MARK_FLAGGED))
    return flag_color(style);
  if (spot.cell == PG_MINE)
    return mine_color(spot, style, 0);
  if (shows_number(spot))
    return pg_color_mix(surface, themes[style].numbers[spot.around - 1], 0.2);
  return surface;
}

static PgColor
flat_color(PgSpot spot, PgStyle style)
{
  PgColor plain = pg_logic_marks_flat_color(spot, plain_color(spot, style), style);

  return pg_marks_flat_color(spot, plain, style);
}

const PgArt pg_mines_art = {
    .badge_scale = 1,
    .backdrop = backdrop,
    .paint_ground = paint_ground,
    .paint_piece = paint_piece,
    .paint_icon = paint_icon,
    .flat_color = flat_color,
};
