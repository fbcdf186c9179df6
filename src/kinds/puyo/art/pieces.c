#include "kinds/puyo/art/pieces.h"

#include "kinds/puyo/puyo.h"
#include "paint/pen.h"

#include <math.h>

#define BODY_RADIUS 0.455
#define NECK_HALF_WIDTH 0.245
/* A neck is the bridge to a joined neighbour. It leaves the body at this angle from its axis. */
#define SHOULDER (G_PI * 43 / 180)
#define FACE_RISE 0.016
/* Viewers of vector files show a hairline where two shapes merely touch, so a face reaches this far
 * over those of the neighbours that are painted earlier, where they have the same colour. */
#define FACE_OVERLAP 0.035

/* The neck points along the positive x axis, and ends at `border`. */
static void
neck_path(cairo_t *cr, double radius, double half_width, double border, double overlap)
{
  double x = radius * cos(SHOULDER);
  double y = radius * sin(SHOULDER);
  double pull = 0.42 * (border - x);
  double leave_x = x + pull * sin(SHOULDER);
  double leave_y = y - pull * cos(SHOULDER);

  cairo_curve_to(cr, leave_x, -leave_y, border - pull, -half_width, border, -half_width);
  cairo_line_to(cr, border + overlap, -half_width);
  cairo_line_to(cr, border + overlap, half_width);
  cairo_line_to(cr, border, half_width);
  cairo_curve_to(cr, border - pull, half_width, leave_x, leave_y, x, y);
}

static void
blob_path(const PgPen *pen, guint sides, double grow, double rise, double overlap)
{
  static const struct {
    PgSide side;
    double rise, overlap; /* The factors by which each applies on this side. */
  } clockwise[] = {
      {PG_SIDE_RIGHT, 0, 0},
      {PG_SIDE_DOWN, 1, 0},
      {PG_SIDE_LEFT, 0, 1},
      {PG_SIDE_UP, -1, 1},
  };
  cairo_t *cr = pen->cr;
  double radius = BODY_RADIUS + grow;

  cairo_save(cr);
  cairo_translate(cr, 0, -rise);
  cairo_new_sub_path(cr);
  for (gsize i = 0; i < G_N_ELEMENTS(clockwise); i++) {
    if ((sides & clockwise[i].side) != 0) {
      cairo_arc(cr, 0, 0, radius, -G_PI_4, -SHOULDER);
      neck_path(cr, radius, NECK_HALF_WIDTH + grow, 0.5 + clockwise[i].rise * rise,
                clockwise[i].overlap * overlap);
      cairo_arc(cr, 0, 0, radius, SHOULDER, G_PI_4);
    } else {
      cairo_arc(cr, 0, 0, radius, -G_PI_4, G_PI_4);
    }
    cairo_rotate(cr, G_PI_2);
  }
  cairo_close_path(cr);
  cairo_restore(cr);
}

/* Adds a round body with a neck towards each PgSide in `sides`. `grow` moves the outline outwards.
 * Necks meet the cell's border at a right angle, so those of two neighbours join smoothly. */
static void
body_path(const PgPen *pen, guint sides, double grow)
{
  blob_path(pen, sides, grow, 0, 0);
}

/* The face is the lit top layer of a body. It sits a little higher, which leaves a shadow below. */
static void
face_path(const PgPen *pen, guint sides, double grow)
{
  blob_path(pen, sides, grow, FACE_RISE, FACE_OVERLAP);
}

static void
heart_path(const PgPen *pen)
{
  cairo_t *cr = pen->cr;

  cairo_new_sub_path(cr);
  cairo_arc(cr, -0.078, -0.05, 0.082, 0.75 * G_PI, 1.9 * G_PI);
  cairo_arc(cr, 0.078, -0.05, 0.082, 1.1 * G_PI, 2.25 * G_PI);
  cairo_line_to(cr, 0, 0.15);
  cairo_close_path(cr);
}

static void
triangle_path(const PgPen *pen)
{
  cairo_move_to(pen->cr, 0, -0.15);
  cairo_line_to(pen->cr, 0.15, 0.11);
  cairo_line_to(pen->cr, -0.15, 0.11);
  cairo_close_path(pen->cr);
}

static void
square_path(const PgPen *pen)
{
  pg_pen_square(pen, 0.118, 0.015);
}

static void
star_path(const PgPen *pen)
{
  pg_pen_star(pen, 5, 0.08, 0.175);
}

static void
moon_path(const PgPen *pen)
{
  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, 0, 0, 0.155, 0.15 * G_PI, 1.45 * G_PI);
  cairo_curve_to(pen->cr, -0.11, -0.02, 0, 0.12, 0.138, 0.07);
  cairo_close_path(pen->cr);
}

static void
diamond_path(const PgPen *pen)
{
  pg_pen_star(pen, 2, 0.125, 0.18);
}

static void
cross_path(const PgPen *pen)
{
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, G_PI_4);
  cairo_rectangle(pen->cr, -0.16, -0.024, 0.32, 0.048);
  cairo_rectangle(pen->cr, -0.024, -0.16, 0.048, 0.32);
  cairo_restore(pen->cr);
}

static void
ring_path(const PgPen *pen)
{
  pg_pen_circle(pen, 0, 0, 0.15);
  cairo_new_sub_path(pen->cr);
  cairo_arc_negative(pen->cr, 0, 0, 0.11, 2 * G_PI, 0);
}

static void
bars_path(const PgPen *pen)
{
  cairo_rectangle(pen->cr, -0.14, -0.105, 0.28, 0.045);
  cairo_rectangle(pen->cr, -0.14, 0.06, 0.28, 0.045);
}

/* Each colour has its own emblem, so that colours can be told apart without their hue. */
static void
emblem_path(const PgPen *pen, PgCell color)
{
  static void (*const emblems[])(const PgPen *pen) = {
      [PG_PUYO_RED] = heart_path,   [PG_PUYO_GREEN] = triangle_path,
      [PG_PUYO_BLUE] = square_path, [PG_PUYO_YELLOW] = star_path,
      [PG_PUYO_PURPLE] = moon_path, [PG_PUYO_ORANGE] = diamond_path,
      [PG_PUYO_TEAL] = cross_path,  [PG_PUYO_PINK] = ring_path,
      [PG_PUYO_BROWN] = bars_path,
  };

  g_assert(pg_puyo_is_color(color));
  emblems[color](pen);
}

typedef struct {
  PgColor body, shade, light, emblem;
} Paints;

static const Paints all_paints[PG_PUYO_N_CELLS] = {
    [PG_PUYO_RED] = {0xe8303c, 0xab1626, 0xff7d72, PG_WHITE},
    [PG_PUYO_GREEN] = {0x25b45c, 0x14803f, 0x74e58f, PG_WHITE},
    [PG_PUYO_BLUE] = {0x2b78e4, 0x1950a8, 0x70b4ff, PG_WHITE},
    [PG_PUYO_YELLOW] = {0xf9cb1f, 0xcf9004, 0xfff08a, 0x8f5b00},
    [PG_PUYO_PURPLE] = {0x9443c9, 0x642791, 0xcb88f0, PG_WHITE},
    [PG_PUYO_ORANGE] = {0xfb8014, 0xc25300, 0xffb866, PG_WHITE},
    [PG_PUYO_TEAL] = {0x1fc2c9, 0x0b8791, 0x8cf0ec, 0x05525c},
    [PG_PUYO_PINK] = {0xfa91c6, 0xce5596, 0xffd0e8, 0x94205f},
    [PG_PUYO_BROWN] = {0x8d5f3b, 0x5f3b20, 0xc2946a, PG_WHITE},
    [PG_PUYO_GARBAGE] = {0xc3c7d1, 0x8d92a1, 0xf4f5f9, 0x555a69},
    [PG_PUYO_HARD] = {0x9fb0c6, 0x62738c, 0xdce6f2, 0x555a69},
    [PG_PUYO_IRON] = {0x666c7c, 0x434856, 0xaab0c0, 0xdfe2ea},
    [PG_PUYO_WALL] = {0x968b84, 0x5e554f, 0xa99f98, 0x5e554f},
    [PG_PUYO_POINT] = {0xeadfb9, 0xab9650, 0xfffbea, 0x7d6410},
    [PG_PUYO_SUN] = {0xffc22e, 0xee7109, 0xfff4a8, 0xa34700},
};

PgColor
pg_puyo_piece_color(PgCell cell)
{
  return all_paints[cell].body;
}

static Paints
choose_paints(PgCell cell, PgStyle style, PgVeil veil)
{
  Paints paints = all_paints[cell];

  if ((style & PG_STYLE_HIGH_CONTRAST) != 0) {
    gboolean dark = (style & PG_STYLE_DARK) != 0;

    paints.shade = dark ? pg_color_mix(paints.shade, PG_WHITE, 0.6)
                        : pg_color_mix(paints.shade, PG_BLACK, 0.7);
    paints.light = pg_color_mix(paints.body, paints.light, 0.3);
    if (paints.emblem != PG_WHITE && cell != PG_PUYO_IRON)
      paints.emblem = PG_BLACK;
  }
  paints.body = pg_color_mix(paints.body, veil.color, veil.amount);
  paints.shade = pg_color_mix(paints.shade, veil.color, veil.amount);
  paints.light = pg_color_mix(paints.light, veil.color, veil.amount);
  paints.emblem = pg_color_mix(paints.emblem, veil.color, veil.amount);
  return paints;
}

static void
paint_gloss(const PgPen *pen, double distance)
{
  if (pen->size < 12)
    return;
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, -0.68);
  cairo_translate(pen->cr, 0, -distance);
  cairo_scale(pen->cr, 1, 0.48);
  pg_pen_circle(pen, 0, 0, 0.105);
  cairo_restore(pen->cr);
  pg_pen_fill_translucent(pen, PG_WHITE, 0.72);
}

static void
paint_ball(const PgPen *pen, const Paints *paints, guint sides, double grow)
{
  double rim = pg_pen_at_least(pen, (pen->style & PG_STYLE_HIGH_CONTRAST) != 0 ? 0.05 : 0.03, 0.6);

  body_path(pen, sides, grow);
  pg_pen_fill(pen, paints->shade);
  face_path(pen, sides, grow - rim);
  pg_pen_fill_lit(pen, paints->body, paints->light);
  paint_gloss(pen, 0.315 + grow);
}

static void
paint_emblem(const PgPen *pen, const Paints *paints, PgCell color)
{
  /* A small puyo needs a larger share of itself for the emblem to be seen. */
  double scale = fmin(1.3, 0.9 + 4 / pen->size);

  cairo_save(pen->cr);
  cairo_translate(pen->cr, 0, 0.01);
  cairo_scale(pen->cr, scale, scale);
  emblem_path(pen, color);
  pg_pen_set_color(pen, paints->emblem, 1);
  cairo_fill_preserve(pen->cr);
  pg_pen_stroke(pen, paints->emblem, 0.045); /* Rounds the corners. */
  cairo_restore(pen->cr);
}

static void
paint_eyes(const PgPen *pen, PgColor color)
{
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(pen->cr, side * 0.11, -0.01);
    cairo_line_to(pen->cr, side * 0.11, 0.06);
  }
  pg_pen_stroke(pen, color, pg_pen_at_least(pen, 0.085, 1));
}

static void
paint_garbage(const PgPen *pen, const Paints *paints)
{
  paint_ball(pen, paints, 0, -0.055);
  paint_eyes(pen, paints->emblem);
}

/* A hard puyo looks like garbage in a shell. */
static void
paint_hard(const PgPen *pen, const Paints *paints)
{
  pg_pen_square(pen, 0.44, 0.16);
  pg_pen_fill(pen, paints->shade);
  pg_pen_box(pen, -0.41, -0.42, 0.82, 0.81, 0.135);
  pg_pen_fill(pen, paints->body);
  pg_pen_circle(pen, 0, 0, 0.32);
  pg_pen_fill(pen, paints->shade);
  pg_pen_circle(pen, 0, 0, 0.28);
  pg_pen_fill(pen, paints->light);
  paint_eyes(pen, paints->emblem);
}

static void
paint_iron(const PgPen *pen, const Paints *paints)
{
  paint_ball(pen, paints, 0, -0.015);
  cairo_rectangle(pen->cr, -0.41, -0.05, 0.82, 0.17);
  pg_pen_fill(pen, pg_color_mix(paints->body, PG_BLACK, 0.4));
  for (int rivet = -1; rivet <= 1; rivet++)
    pg_pen_circle(pen, rivet * 0.24, 0.035, 0.047);
  pg_pen_fill(pen, paints->emblem);
}

static void
paint_wall(const PgPen *pen, const Paints *paints)
{
  /* The left and right end of each brick, and its course. */
  static const double bricks[][3] = {
      {-0.44, -0.02, 0}, {0.02, 0.44, 0},   {-0.44, -0.25, 1}, {-0.21, 0.21, 1},
      {0.25, 0.44, 1},   {-0.44, -0.02, 2}, {0.02, 0.44, 2},
  };

  pg_pen_square(pen, 0.48, 0.07);
  pg_pen_fill(pen, paints->shade);
  for (gsize i = 0; i < G_N_ELEMENTS(bricks); i++) {
    const double *brick = bricks[i];

    pg_pen_box(pen, brick[0], -0.44 + brick[2] * 0.306, brick[1] - brick[0], 0.266, 0.035);
    pg_pen_fill(pen, i % 3 == 0 ? paints->light : paints->body);
  }
}

static void
paint_point(const PgPen *pen, const Paints *paints)
{
  paint_ball(pen, paints, 0, -0.055);
  pg_pen_rays(pen, 4, 0, 0.15);
  pg_pen_stroke(pen, paints->emblem, 0.1);
}

static void
paint_sun(const PgPen *pen, const Paints *paints)
{
  pg_pen_star(pen, 10, 0.32, 0.44);
  pg_pen_set_color(pen, paints->shade, 1);
  cairo_fill_preserve(pen->cr);
  pg_pen_stroke(pen, paints->shade, 0.05);
  pg_pen_circle(pen, 0, 0, 0.285);
  pg_pen_fill_lit(pen, paints->body, paints->light);
  paint_eyes(pen, paints->emblem);
}

void
pg_puyo_paint_piece(const PgPen *pen, PgCell cell, guint sides, double grow, PgVeil veil)
{
  static void (*const specials[PG_PUYO_N_CELLS])(const PgPen *pen, const Paints *paints) = {
      [PG_PUYO_GARBAGE] = paint_garbage, [PG_PUYO_HARD] = paint_hard,   [PG_PUYO_IRON] = paint_iron,
      [PG_PUYO_WALL] = paint_wall,       [PG_PUYO_POINT] = paint_point, [PG_PUYO_SUN] = paint_sun,
  };
  Paints paints = choose_paints(cell, pen->style, veil);

  if (pg_puyo_is_color(cell)) {
    paint_ball(pen, &paints, sides, grow);
    paint_emblem(pen, &paints, cell);
    return;
  }
  g_assert(specials[cell] != NULL);
  cairo_save(pen->cr);
  cairo_scale(pen->cr, 1 + 2 * grow, 1 + 2 * grow);
  specials[cell](pen, &paints);
  cairo_restore(pen->cr);
}

void
pg_puyo_piece_path(const PgPen *pen, PgCell cell, guint sides, double grow)
{
  if (cell == PG_PUYO_HARD || cell == PG_PUYO_WALL)
    pg_pen_square(pen, 0.455 + grow, 0.18 + grow);
  else
    body_path(pen, pg_puyo_is_color(cell) ? sides : 0, grow);
}
