#include "kinds/puyo/art/shapes.h"

#include "kinds/puyo/puyo.h"

#include <math.h>

#define BODY_RADIUS 0.455
#define NECK_HALF_WIDTH 0.245
/* Where a neck leaves the body, as an angle from its axis. */
#define SHOULDER (G_PI * 43 / 180)
#define FACE_LIFT 0.016
/* Viewers of vector files show a hairline where two shapes merely touch, so a face reaches this far
 * over those of the neighbours that are painted earlier, where they have the same colour. */
#define FACE_OVERLAP 0.035

/* Points along the positive x axis, and ends at `border`. */
static void
trace_neck(cairo_t *cr, double radius, double half_width, double border, double overlap)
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
trace_blob(const PgPen *pen, guint sides, double grow, double lift, double overlap)
{
  static const struct {
    PgSide side;
    double lift, overlap; /* How much of each applies on this side. */
  } clockwise[] = {
      {PG_SIDE_RIGHT, 0, 0},
      {PG_SIDE_DOWN, 1, 0},
      {PG_SIDE_LEFT, 0, 1},
      {PG_SIDE_UP, -1, 1},
  };
  cairo_t *cr = pen->cr;
  double radius = BODY_RADIUS + grow;

  cairo_save(cr);
  cairo_translate(cr, 0, -lift);
  cairo_new_sub_path(cr);
  for (gsize i = 0; i < G_N_ELEMENTS(clockwise); i++) {
    if ((sides & clockwise[i].side) != 0) {
      cairo_arc(cr, 0, 0, radius, -G_PI_4, -SHOULDER);
      trace_neck(cr, radius, NECK_HALF_WIDTH + grow, 0.5 + clockwise[i].lift * lift,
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

void
pg_puyo_trace_body(const PgPen *pen, guint sides, double grow)
{
  trace_blob(pen, sides, grow, 0, 0);
}

void
pg_puyo_trace_face(const PgPen *pen, guint sides, double grow)
{
  trace_blob(pen, sides, grow, FACE_LIFT, FACE_OVERLAP);
}

static void
trace_heart(const PgPen *pen)
{
  cairo_t *cr = pen->cr;

  cairo_new_sub_path(cr);
  cairo_arc(cr, -0.078, -0.05, 0.082, 0.75 * G_PI, 1.9 * G_PI);
  cairo_arc(cr, 0.078, -0.05, 0.082, 1.1 * G_PI, 2.25 * G_PI);
  cairo_line_to(cr, 0, 0.15);
  cairo_close_path(cr);
}

static void
trace_triangle(const PgPen *pen)
{
  cairo_move_to(pen->cr, 0, -0.15);
  cairo_line_to(pen->cr, 0.15, 0.11);
  cairo_line_to(pen->cr, -0.15, 0.11);
  cairo_close_path(pen->cr);
}

static void
trace_square(const PgPen *pen)
{
  pg_pen_square(pen, 0.118, 0.015);
}

static void
trace_star(const PgPen *pen)
{
  pg_pen_star(pen, 5, 0.08, 0.175);
}

static void
trace_moon(const PgPen *pen)
{
  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, 0, 0, 0.155, 0.15 * G_PI, 1.45 * G_PI);
  cairo_curve_to(pen->cr, -0.11, -0.02, 0, 0.12, 0.138, 0.07);
  cairo_close_path(pen->cr);
}

static void
trace_diamond(const PgPen *pen)
{
  pg_pen_star(pen, 2, 0.125, 0.18);
}

static void
trace_cross(const PgPen *pen)
{
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, G_PI_4);
  cairo_rectangle(pen->cr, -0.16, -0.024, 0.32, 0.048);
  cairo_rectangle(pen->cr, -0.024, -0.16, 0.048, 0.32);
  cairo_restore(pen->cr);
}

static void
trace_ring(const PgPen *pen)
{
  pg_pen_circle(pen, 0, 0, 0.15);
  cairo_new_sub_path(pen->cr);
  cairo_arc_negative(pen->cr, 0, 0, 0.11, 2 * G_PI, 0);
}

static void
trace_bars(const PgPen *pen)
{
  cairo_rectangle(pen->cr, -0.14, -0.105, 0.28, 0.045);
  cairo_rectangle(pen->cr, -0.14, 0.06, 0.28, 0.045);
}

void
pg_puyo_trace_emblem(const PgPen *pen, PgCell color)
{
  static void (*const emblems[])(const PgPen *pen) = {
      [PG_PUYO_RED] = trace_heart,   [PG_PUYO_GREEN] = trace_triangle,
      [PG_PUYO_BLUE] = trace_square, [PG_PUYO_YELLOW] = trace_star,
      [PG_PUYO_PURPLE] = trace_moon, [PG_PUYO_ORANGE] = trace_diamond,
      [PG_PUYO_TEAL] = trace_cross,  [PG_PUYO_PINK] = trace_ring,
      [PG_PUYO_BROWN] = trace_bars,
  };

  g_assert(pg_puyo_is_color(color));
  emblems[color](pen);
}
