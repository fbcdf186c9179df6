#include "paint/pen.h"

#include <math.h>

PgColor
pg_color_mix(PgColor a, PgColor b, double amount)
{
  PgColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    double from = (a >> shift) & 0xff;
    double to = (b >> shift) & 0xff;

    mixed |= (PgColor)lround(from + (to - from) * amount) << shift;
  }
  return mixed;
}

static double
channel(PgColor color, int shift)
{
  return ((color >> shift) & 0xff) / 255.0;
}

PgPen
pg_pen_begin(cairo_t *cr, PgStyle style, double size, double x, double y)
{
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, x + size / 2, y + size / 2);
  cairo_scale(cr, size, size);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  return (PgPen){cr, style, size};
}

void
pg_pen_end(const PgPen *pen)
{
  cairo_restore(pen->cr);
}

double
pg_pen_snap(const PgPen *pen, double length)
{
  if (pen->size < 4) /* A whole pixel would swallow the cell. */
    return length;
  return fmax(1, round(length * pen->size)) / pen->size;
}

double
pg_pen_at_least(const PgPen *pen, double length, double pixels)
{
  return fmax(length, pixels / fmax(pen->size, 7));
}

void
pg_pen_circle(const PgPen *pen, double x, double y, double radius)
{
  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path(pen->cr);
}

void
pg_pen_box(const PgPen *pen, double x, double y, double width, double height, double radius)
{
  cairo_t *cr = pen->cr;

  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

void
pg_pen_square(const PgPen *pen, double half, double radius)
{
  pg_pen_box(pen, -half, -half, 2 * half, 2 * half, radius);
}

void
pg_pen_rays(const PgPen *pen, int count, double inner, double outer)
{
  for (int i = 0; i < count; i++) {
    double angle = 2 * G_PI * i / count;

    cairo_move_to(pen->cr, inner * sin(angle), -inner * cos(angle));
    cairo_line_to(pen->cr, outer * sin(angle), -outer * cos(angle));
  }
}

void
pg_pen_star(const PgPen *pen, int points, double inner, double outer)
{
  cairo_new_sub_path(pen->cr);
  for (int i = 0; i < 2 * points; i++) {
    double angle = G_PI * i / points;
    double radius = i % 2 == 0 ? outer : inner;

    cairo_line_to(pen->cr, radius * sin(angle), -radius * cos(angle));
  }
  cairo_close_path(pen->cr);
}

void
pg_pen_set_color(const PgPen *pen, PgColor color, double alpha)
{
  cairo_set_source_rgba(pen->cr, channel(color, 16), channel(color, 8), channel(color, 0), alpha);
}

void
pg_pen_fill_translucent(const PgPen *pen, PgColor color, double alpha)
{
  pg_pen_set_color(pen, color, alpha);
  cairo_fill(pen->cr);
}

void
pg_pen_fill(const PgPen *pen, PgColor color)
{
  pg_pen_fill_translucent(pen, color, 1);
}

void
pg_pen_stroke(const PgPen *pen, PgColor color, double width)
{
  pg_pen_set_color(pen, color, 1);
  cairo_set_line_width(pen->cr, width);
  cairo_stroke(pen->cr);
}

static void
add_stop(cairo_pattern_t *gradient, double offset, PgColor color)
{
  cairo_pattern_add_color_stop_rgb(gradient, offset, channel(color, 16), channel(color, 8),
                                   channel(color, 0));
}

void
pg_pen_fill_lit(const PgPen *pen, PgColor color, PgColor light)
{
  cairo_pattern_t *gradient = cairo_pattern_create_radial(-0.12, -0.18, 0, 0, 0, 0.46);

  add_stop(gradient, 0, light);
  add_stop(gradient, 0.7, pg_color_mix(color, light, 0.2));
  add_stop(gradient, 1, color);
  cairo_set_source(pen->cr, gradient);
  cairo_fill(pen->cr);
  cairo_pattern_destroy(gradient);
}

void
pg_pen_grid(const PgPen *pen, PgColor color)
{
  double line = pg_pen_snap(pen, 0.015);

  cairo_rectangle(pen->cr, 0.5 - line, -0.5, line, 1);
  cairo_rectangle(pen->cr, -0.5, 0.5 - line, 1 - line, line);
  pg_pen_fill(pen, color);
}
