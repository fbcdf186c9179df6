/* A pen is a cairo context with helpers for painting one cell. It works in the cell's own units, in
 * which the cell is the square from -0.5 to 0.5 each way. */
#pragma once

#include "paint/painter.h"

/* A colour is written as 0xRRGGBB. */
typedef guint32 PgColor;

enum {
  PG_BLACK = 0x000000,
  PG_WHITE = 0xffffff,
};

/* Returns the colour that lies `amount`, from 0 to 1, of the way from `a` to `b`. */
PgColor pg_color_mix(PgColor a, PgColor b, double amount);

typedef struct {
  cairo_t *cr;
  PgStyle style;
  double size; /* The size of a cell in pixels, which decides how much detail is worth drawing. */
} PgPen;

/* Saves the state of `cr` and enters the cell whose top left corner is at (x, y). */
PgPen pg_pen_begin(cairo_t *cr, PgStyle style, double size, double x, double y);
void pg_pen_end(const PgPen *pen);

/* Rounds `length` to a whole number of pixels, at least one, so that straight edges stay sharp. */
double pg_pen_snap(const PgPen *pen, double length);
/* Returns `length`, or the length of `pixels` pixels if that is more. */
double pg_pen_at_least(const PgPen *pen, double length, double pixels);

/* These add to the path. */
void pg_pen_circle(const PgPen *pen, double x, double y, double radius);
void pg_pen_box(const PgPen *pen, double x, double y, double width, double height, double radius);
/* A box around the middle of the cell that reaches `half` each way. */
void pg_pen_square(const PgPen *pen, double half, double radius);
/* Lines through the middle of the cell, spread evenly, from `inner` to `outer` on each side. */
void pg_pen_rays(const PgPen *pen, int count, double inner, double outer);
/* A star around the middle of the cell, with a point at the top. */
void pg_pen_star(const PgPen *pen, int points, double inner, double outer);

/* These use up the path. Strokes have round ends and corners. */
void pg_pen_fill(const PgPen *pen, PgColor color);
void pg_pen_fill_translucent(const PgPen *pen, PgColor color, double alpha);
void pg_pen_stroke(const PgPen *pen, PgColor color, double width);
/* Fills with `color`, which turns into `light` towards the top left and is pure at cell borders. */
void pg_pen_fill_lit(const PgPen *pen, PgColor color, PgColor light);

/* Paints the cell's share of the grid lines, which is its right and bottom edge. */
void pg_pen_grid(const PgPen *pen, PgColor color);
void pg_pen_set_color(const PgPen *pen, PgColor color, double alpha);
