#include "kinds/puyo/art/hints.h"

#include "kinds/puyo/art/pieces.h"
#include "paint/badge.h"
#include "paint/digits.h"

#include <math.h>

enum {
  MAX_LINES = 3
};

/* Adds `number` to the path, as large as fits in a box with its middle at (x, y). */
static void
trace_number(const PgPen *pen, guint number, double x, double y, double width, double height)
{
  int length = pg_badge_count_digits(number);

  height = fmin(height, width / (length * PG_DIGIT_ADVANCE));
  for (int place = length - 1; place >= 0; place--, number /= 10) {
    double from_middle = (place - (length - 1) / 2.0) * PG_DIGIT_ADVANCE * height;

    pg_digit_trace(pen, (int)(number % 10), x + from_middle, y, height);
  }
}

static void
paint_small_puyo(const PgPen *pen, PgCell cell, double x, double y, double size)
{
  PgPen small = {pen->cr, pen->style, pen->size * size};

  cairo_save(pen->cr);
  cairo_translate(pen->cr, x, y);
  cairo_scale(pen->cr, size, size);
  pg_puyo_paint_piece(&small, cell, 0, 0, (PgVeil){0});
  cairo_restore(pen->cr);
}

/* A line of a small table: the puyo, with its emblem, and then the figure. */
static void
paint_line(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper)
{
  int count = pg_share_count(spot.around);
  double height = fmin(0.5, 0.94 / count);
  double y = (pg_share_place(spot.around) - (count - 1) / 2.0) * height;
  PgColor color = pg_puyo_piece_color(spot.cell);

  pg_pen_box(pen, -0.47, y - 0.48 * height, 0.94, 0.96 * height, 0.48 * height);
  pg_pen_fill(pen, pg_color_mix(paper, color, 0.28));
  trace_number(pen, spot.figure, height / 2 - 0.03, y, 0.84 - height, 0.68 * height);
  pg_pen_fill(pen, ink);
  paint_small_puyo(pen, spot.cell, height / 2 - 0.47, y, height);
}

/* Too many for lines: a tile with the puyo in one corner and the figure in the other. */
static void
paint_tile(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper)
{
  int across = pg_share_count(spot.around) <= 4 ? 2 : 3;
  int row = pg_share_place(spot.around) / across;
  int column = pg_share_place(spot.around) % across;
  double side = 0.96 / across;
  double x = (column + 0.5) * side - 0.48;
  double y = (row + 0.5) * side - 0.48;

  pg_pen_box(pen, x - 0.47 * side, y - 0.47 * side, 0.94 * side, 0.94 * side, 0.25 * side);
  pg_pen_fill(pen, pg_color_mix(paper, pg_puyo_piece_color(spot.cell), 0.28));
  paint_small_puyo(pen, spot.cell, x - 0.2 * side, y - 0.2 * side, 0.56 * side);
  trace_number(pen, spot.figure, x + 0.17 * side, y + 0.19 * side, 0.6 * side, 0.48 * side);
  pg_pen_fill(pen, ink);
}

void
pg_puyo_paint_hint(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper)
{
  if (pg_share_count(spot.around) <= MAX_LINES)
    paint_line(pen, spot, ink, paper);
  else
    paint_tile(pen, spot, ink, paper);
}
