#include "kinds/mines/art/logic-marks.h"

/* In cells smaller than this, in pixels, a disc in a corner is too small to carry a sign. */
enum {
  SIGN_SIZE = 18
};

static const double DISC_RADIUS = 0.2;
static const double DISC_OFFSET = 0.28;

typedef struct {
  PgColor start, guess;
  PgColor sign; /* On a disc of either. */
} Theme;

static const Theme themes[PG_N_STYLES] = {
    {0x12823f, 0x9a1fb0, PG_WHITE},
    {0x5fe394, 0xf2a6ff, 0x15141b},
    {0x005a24, 0x6f0080, PG_WHITE},
    {0x8dffb9, 0xf9cfff, PG_BLACK},
};

PgColor
pg_logic_marks_shade(PgSpot spot, PgColor ground, PgStyle style)
{
  return pg_spot_has(spot, PG_MARK_GUESS) ? pg_color_mix(ground, 0xd24ee8, 0.33) : ground;
}

/* As tall as the cell. */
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
  const Theme *theme = &themes[pen->style];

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

/* The disc would hide part of a figure. */
static void
paint_start(const PgPen *pen, gboolean with_disc)
{
  const Theme *theme = &themes[pen->style];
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

void
pg_logic_marks_paint(const PgPen *pen, PgSpot spot)
{
  if (pg_spot_has(spot, PG_MARK_START))
    paint_start(pen, spot.figure == 0);
  if (pg_spot_has(spot, PG_MARK_GUESS))
    paint_guess(pen, pg_spot_has(spot, PG_MARK_COVERED));
}

PgColor
pg_logic_marks_flat_color(PgSpot spot, PgColor plain, PgStyle style)
{
  if (pg_spot_has(spot, PG_MARK_START))
    return themes[style].start;
  if (pg_spot_has(spot, PG_MARK_GUESS))
    return pg_color_mix(plain, themes[style].guess, 0.75);
  return plain;
}
