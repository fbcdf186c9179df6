/* How the cells of a Minesweeper board are painted. */
#include "paint/art.h"
#include "kinds/mines/chance.h"
#include "kinds/mines/heat.h"
#include "kinds/mines/mines.h"
#include "paint/badge.h"
#include "paint/digits.h"
#include "paint/marks.h"

#include <glib/gi18n.h>
#include <math.h>

/* The heat map is blue for fewer clicks and orange for more, which colour-blind eyes can also tell
 * apart. Its spots have a figure, and are not covered. */

enum {
  WRITING_SIZE = 14, /* Cells of fewer pixels have no room for the change. */
  FULL_CHANGE = 8,   /* Larger changes are rare, and get the same tint as this one. */
};

static int
change_of(PgSpot spot)
{
  return spot.figure - PG_HEAT_ZERO;
}

/* Returns `ground` tinted by the spot's change. */
static PgColor
heat_shade(PgSpot spot, PgColor ground, PgStyle style)
{
  int change = change_of(spot);
  double strength = MIN(ABS(change), FULL_CHANGE) / (double)FULL_CHANGE;
  gboolean dark = (style & PG_STYLE_DARK) != 0;
  PgColor fewer = dark ? 0x3d9bff : 0x1f78e0;
  PgColor more = dark ? 0xff9124 : 0xf07800;

  /* Most changes are small, so the curve spreads the small ones over more shades. */
  return pg_color_mix(ground, change < 0 ? fewer : more, pow(strength, 0.75));
}

static gboolean
heat_is_written(const PgPen *pen, PgSpot spot)
{
  return change_of(spot) != 0 && pen->size >= WRITING_SIZE;
}

static PgColor
ink_for(PgColor ground)
{
  double luma = 0.3 * (ground >> 16) + 0.59 * (ground >> 8 & 0xff) + 0.11 * (ground & 0xff);

  return luma > 118 ? 0x15141b : PG_WHITE;
}

/* Writes the change with its middle at `y`, in a colour that stands out on `ground`. */
static void
heat_write(const PgPen *pen, PgSpot spot, PgColor ground, double y, double height)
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
    pg_digit_path(pen, size % 10, width / 2 - (i + 0.5) * advance, y, tall);
  pg_pen_fill(pen, ink);
}

/* A covered cell with a figure shows its chance of a mine. A certain cell has a sign of its own,
 * so it does not rely on its green or red. */

enum {
  PERCENT_SIGN_SIZE = 26 /* In cells of fewer pixels, a chance is written without its sign. */
};

static gboolean
has_chance(PgSpot spot)
{
  return spot.figure != 0 && pg_spot_has(spot, PG_MARK_COVERED);
}

static PgColor
chance_shade(PgSpot spot, PgColor tile, PgStyle style)
{
  gboolean dark = (style & PG_STYLE_DARK) != 0;

  if (spot.figure == PG_FIGURE_SAFE)
    return dark ? 0x3fc07a : 0x62d591;
  if (spot.figure == PG_FIGURE_MINE)
    return dark ? 0xe07a72 : 0xf08f88;
  if (!pg_spot_has(spot, PG_MARK_GUESS))
    return tile;
  return pg_color_mix(dark ? 0x67604a : 0xf7eec4, dark ? 0x9c4f22 : 0xf5ab66, spot.figure / 100.0);
}

static void
paint_tick(const PgPen *pen, PgColor color)
{
  cairo_move_to(pen->cr, -0.21, -0.01);
  cairo_line_to(pen->cr, -0.06, 0.14);
  cairo_line_to(pen->cr, 0.21, -0.19);
  pg_pen_stroke(pen, color, pg_pen_at_least(pen, 0.1, 1.2));
}

static void
paint_percent_sign(const PgPen *pen, double x, double y, double height, PgColor ink)
{
  cairo_move_to(pen->cr, x - 0.3 * height, y + 0.45 * height);
  cairo_line_to(pen->cr, x + 0.3 * height, y - 0.45 * height);
  pg_pen_stroke(pen, ink, 0.12 * height);
  pg_pen_circle(pen, x - 0.27 * height, y - 0.29 * height, 0.15 * height);
  pg_pen_circle(pen, x + 0.27 * height, y + 0.29 * height, 0.15 * height);
  pg_pen_fill(pen, ink);
}

static void
write_chance(const PgPen *pen, PgSpot spot, PgColor ground)
{
  const double y = -0.035;
  gboolean has_sign = pen->size >= PERCENT_SIGN_SIZE;
  int n_digits = spot.figure < 10 ? 1 : 2;
  double height = has_sign ? fmin(0.28, 0.17 + 4.5 / pen->size) : 0.38;
  double advance = height * PG_DIGIT_ADVANCE, sign_width = has_sign ? 0.85 * height : 0;
  double right = (n_digits * advance - sign_width) / 2;
  gboolean is_faint =
      !pg_spot_has(spot, PG_MARK_GUESS) && (pen->style & PG_STYLE_HIGH_CONTRAST) == 0;
  PgColor ink = pg_color_mix(ink_for(ground), ground, is_faint ? 0.55 : 0);

  if (pen->size < WRITING_SIZE)
    return;
  for (int i = 0, rest = spot.figure; i < n_digits; i++, rest /= 10)
    pg_digit_path(pen, rest % 10, right - (i + 0.5) * advance, y, height);
  pg_pen_fill(pen, ink);
  if (has_sign)
    paint_percent_sign(pen, right + 0.55 * sign_width, y + 0.08 * height, 0.84 * height, ink);
}

/* The marks of play by logic differ in shape, so that neither relies on colour. The start has a
 * rounded frame with an arrowhead, and a cell that needs a guess has a question mark. */

/* In cells smaller than this, in pixels, a disc in a corner is too small to carry a sign. */
enum {
  SIGN_SIZE = 18
};

static const double DISC_RADIUS = 0.2;
static const double DISC_OFFSET = 0.28;

typedef struct {
  PgColor start, guess;
  PgColor sign; /* The sign is drawn on a disc of either colour. */
} LogicTheme;

static const LogicTheme logic_themes[PG_N_STYLES] = {
    {0x12823f, 0x9a1fb0, PG_WHITE},
    {0x5fe394, 0xf2a6ff, 0x15141b},
    {0x005a24, 0x6f0080, PG_WHITE},
    {0x8dffb9, 0xf9cfff, PG_BLACK},
};

static PgColor
logic_marks_shade(PgSpot spot, PgColor ground, PgStyle style)
{
  return pg_spot_has(spot, PG_MARK_GUESS) ? pg_color_mix(ground, 0xd24ee8, 0.33) : ground;
}

/* The question mark is as tall as the cell, so the caller scales it. */
static void
paint_question_mark(const PgPen *pen, PgColor color, double weight)
{
  cairo_new_path(pen->cr);
  cairo_arc(pen->cr, 0, -0.22, 0.22, G_PI, 2.3 * G_PI);
  cairo_curve_to(pen->cr, 0.05, 0.02, 0, 0.05, 0, 0.13);
  pg_pen_stroke(pen, color, weight);
  pg_pen_circle(pen, 0, 0.41, 0.62 * weight);
  pg_pen_fill(pen, color);
}

/* Paints a disc in a corner and moves the origin there. Returns whether a sign would be legible. */
static gboolean
enter_disc(const PgPen *pen, double y, PgColor color)
{
  cairo_translate(pen->cr, DISC_OFFSET, y);
  pg_pen_circle(pen, 0, 0, DISC_RADIUS);
  pg_pen_fill(pen, color);
  return pen->size >= SIGN_SIZE;
}

static void
paint_guess(const PgPen *pen, gboolean covered)
{
  const LogicTheme *theme = &logic_themes[pen->style];

  cairo_save(pen->cr);
  if (covered) {
    cairo_translate(pen->cr, 0, -0.04);
    cairo_scale(pen->cr, 0.55, 0.55);
    paint_question_mark(pen, (pen->style & PG_STYLE_DARK) != 0 ? PG_WHITE : 0x4d0a5a, 0.17);
  } else if (enter_disc(pen, -DISC_OFFSET, theme->guess)) {
    cairo_scale(pen->cr, 0.26, 0.26);
    paint_question_mark(pen, theme->sign, 0.2);
  }
  cairo_restore(pen->cr);
}

/* A spot with a figure gets no disc, which would hide part of the figure. */
static void
paint_start(const PgPen *pen, gboolean with_disc)
{
  const LogicTheme *theme = &logic_themes[pen->style];
  double width = pg_pen_snap(pen, 0.07);

  pg_pen_square(pen, 0.5 - width / 2, 0.16);
  pg_pen_stroke(pen, theme->start, width);
  cairo_save(pen->cr);
  if (with_disc && enter_disc(pen, DISC_OFFSET, theme->start)) {
    cairo_move_to(pen->cr, -0.07, -0.11);
    cairo_line_to(pen->cr, 0.12, 0);
    cairo_line_to(pen->cr, -0.07, 0.11);
    pg_pen_fill(pen, theme->sign);
  }
  cairo_restore(pen->cr);
}

static void
logic_marks_paint(const PgPen *pen, PgSpot spot)
{
  if (pg_spot_has(spot, PG_MARK_START))
    paint_start(pen, spot.figure == 0);
  if (pg_spot_has(spot, PG_MARK_GUESS) && !has_chance(spot))
    paint_guess(pen, pg_spot_has(spot, PG_MARK_COVERED));
}

static PgColor
logic_marks_flat_color(PgSpot spot, PgColor plain, PgStyle style)
{
  if (pg_spot_has(spot, PG_MARK_START))
    return logic_themes[style].start;
  if (pg_spot_has(spot, PG_MARK_GUESS) && !has_chance(spot))
    return pg_color_mix(plain, logic_themes[style].guess, 0.75);
  return plain;
}

/* The rest paints covers, numbers, mines and flags. */

enum {
  DETAIL_SIZE = 12,  /* Cells of fewer pixels do without fine detail. */
  SHARING_SIZE = 20, /* From this many pixels, a cell has room for both a mine and a number. */
};

typedef struct {
  PgColor open, grid;
  PgColor tile, tile_edge; /* A covered cell looks like a tile. */
  PgColor bed, mine;       /* The bed is the rounded square under an open mine. */
  PgColor hidden_mine;
  PgColor speck; /* An open mine that is too small to have a bed. */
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
        .hidden_mine = 0x1c2029,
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
  return spot.cell != PG_MINE && (spot.mines_around >= 1 || pg_spot_has(spot, PG_MARK_ZERO)) &&
         spot.mines_around <= 8 && spot.figure == 0 && !pg_spot_has(spot, PG_MARK_COVERED);
}

/* A zero is grey, like the 8 that a board hardly ever has. The current cell is bright in every
 * style, so it takes the dark numbers of a light one. */
static PgColor
number_color(PgSpot spot, PgStyle style)
{
  if (pg_spot_has(spot, PG_MARK_CURRENT))
    style &= ~PG_STYLE_DARK;
  return themes[style].numbers[(spot.mines_around + 7) % 8];
}

static PgColor
backdrop(PgStyle style)
{
  return themes[style].open;
}

/* Returns the colour under the cell's number or mine. A flash keeps the hue of the tint, since
 * mixing in another hue would look muddy. */
static PgColor
surface_color(PgSpot spot, PgStyle style)
{
  const Theme *theme = &themes[style];
  PgColor color = theme->tile;
  double glow = (pg_spot_has(spot, PG_MARK_ACTIVE) ? 0.1 : 0) + 0.55 * pg_spot_effect(spot);

  if (has_chance(spot))
    return chance_shade(spot, color, style);
  if (spot.figure != 0)
    color = heat_shade(spot, theme->open, style);
  else if (!pg_spot_has(spot, PG_MARK_COVERED))
    color = spot.cell == PG_MINE ? theme->bed : pg_spot_tint(spot, theme->open, style);
  color = logic_marks_shade(spot, color, style);
  return pg_marks_shade(spot, pg_color_mix(color, pg_spot_accent(spot), glow), style);
}

/* Adds a rounded square inside the grid lines, less `inset` all round and `lip` at the bottom. */
static void
tile_path(const PgPen *pen, double inset, double lip)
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

  tile_path(pen, 0, 0);
  pg_pen_fill(pen, themes[pen->style].tile_edge);
  tile_path(pen, border, pg_pen_snap(pen, 0.055) - border);
  pg_pen_fill(pen, surface_color(spot, pen->style));
}

/* An outline where the tile was sets the cells of this step apart from those opened earlier. */
static void
paint_cover_outline(const PgPen *pen, PgSpot spot)
{
  PgColor surface = surface_color(spot, pen->style);
  PgColor edge = pg_color_mix(surface, pg_spot_accent(spot), 0.7);

  if (is_high_contrast(pen->style))
    edge = pg_color_mix(edge, themes[pen->style].grid, 0.5);
  tile_path(pen, 0, 0);
  pg_pen_fill(pen, edge);
  tile_path(pen, pg_pen_snap(pen, 0.025), 0);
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
    tile_path(pen, 0, 0);
    pg_pen_fill(pen, surface_color(spot, pen->style));
  } else if (pg_spot_has(spot, PG_MARK_ACTIVE)) {
    paint_cover_outline(pen, spot);
  }
}

static PgColor
mine_color(PgSpot spot, PgStyle style, double size)
{
  if (pg_spot_has(spot, PG_MARK_COVERED))
    return has_chance(spot) ? themes[style].mine : themes[style].hidden_mine;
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
    if (badge.is_large)
      height = fmin(height, 0.92 - top);
  }
  pg_digit_path(pen, spot.mines_around, -line / 2, top + height / 2 - 0.5, height);
  pg_pen_fill(pen, number_color(spot, pen->style));
}

/* In a cell that is large enough for both, the mine shrinks to make room for the change. */
static void
paint_heat(const PgPen *pen, PgSpot spot)
{
  PgColor ground = surface_color(spot, pen->style);
  gboolean written = heat_is_written(pen, spot);

  if (spot.cell != PG_MINE) {
    if (written)
      heat_write(pen, spot, ground, 0, fmin(0.48, 0.26 + 3 / pen->size));
    return;
  }
  cairo_save(pen->cr);
  if (written && pen->size >= SHARING_SIZE) {
    heat_write(pen, spot, ground, 0.27, fmin(0.32, 0.2 + 2.4 / pen->size));
    cairo_translate(pen->cr, 0, -0.2);
    cairo_scale(pen->cr, 0.7, 0.7);
  }
  paint_mine(pen, spot);
  cairo_restore(pen->cr);
}

static void
paint_chance(const PgPen *pen, PgSpot spot)
{
  cairo_save(pen->cr);
  if (spot.figure == PG_FIGURE_SAFE)
    paint_tick(pen, 0x07381b);
  else if (spot.figure == PG_FIGURE_MINE)
    paint_mine(pen, spot);
  else
    write_chance(pen, spot, surface_color(spot, pen->style));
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
  } else if (has_chance(spot)) {
    paint_chance(pen, spot);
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
  logic_marks_paint(pen, spot);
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
    return pg_color_mix(surface, number_color(spot, style), 0.2);
  return surface;
}

static PgColor
flat_color(PgSpot spot, PgStyle style)
{
  PgColor plain = logic_marks_flat_color(spot, plain_color(spot, style), style);

  return pg_marks_flat_color(spot, plain, style);
}

static const PgLegendEntry legend[] = {
    {{.label = 1}, N_("Order of clicks")},
    {{.marks = PG_MARK_CLICKED}, N_("This click")},
    {{.marks = PG_MARK_COVERED}, N_("Covered")},
    {{0}},
};

const PgArt pg_mines_art = {
    .badge_scale = 1,
    .backdrop = backdrop,
    .paint_ground = paint_ground,
    .paint_piece = paint_piece,
    .paint_icon = paint_icon,
    .flat_color = flat_color,
    .legend = legend,
};
