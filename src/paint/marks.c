#include "paint/marks.h"

/* In cells smaller than this, in pixels, a tick or a cross is a plain dot. */
enum {
  GLYPH_SIZE = 18
};

typedef struct {
  PgColor halo; /* The halo sets a mark off from whatever it lies on. */
  PgColor current, scan, frontier, visited;
  PgColor wrong, chosen;
} Theme;

static const Theme themes[PG_N_STYLES] = {
    {PG_WHITE, 0x17151f, 0x8f1a9e, 0x1c7fe8, 0x565b6b, 0xd0182a, 0x0b4fae},
    {0x15141b, PG_WHITE, 0xf7a8ff, 0x3f9bff, 0xb4b9c8, 0xff6b66, 0x9ccbff},
    {PG_WHITE, PG_BLACK, 0x7d008c, 0x0a6fe0, 0x2b2d36, 0xb00012, 0x00337f},
    {PG_BLACK, PG_WHITE, 0xf7a8ff, 0x3f9bff, 0xdfe2ea, 0xff8078, 0xbfdeff},
};

static const PgColor SPOTLIGHT = 0xffc61a;

PgColor
pg_marks_shade(PgSpot spot, PgColor ground, PgStyle style)
{
  if (pg_spot_has(spot, PG_MARK_WRONG))
    return pg_color_mix(ground, themes[style].wrong, 0.25);
  if (pg_spot_has(spot, PG_MARK_CURRENT))
    return pg_color_mix(ground, SPOTLIGHT, 0.85);
  if (pg_spot_has(spot, PG_MARK_FRONTIER))
    return pg_color_mix(ground, themes[style].frontier, 0.3);
  if (pg_spot_has(spot, PG_MARK_CHOSEN))
    return pg_color_mix(ground, themes[style].chosen, 0.2);
  return ground;
}

/* Each side has `n_gaps` gaps, which together take the share `open` of it. Corners are solid. */
static void
paint_frame(const PgPen *pen, PgColor color, double weight, int n_gaps, double open)
{
  cairo_t *cr = pen->cr;
  double width = pg_pen_snap(pen, weight);
  double halo = pen->size < GLYPH_SIZE ? 0 : pg_pen_snap(pen, 0.025);
  double side = 1 - width - 2 * halo;

  cairo_save(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
  if (n_gaps > 0) {
    double dashes[] = {side * (1 - open) / n_gaps, side * open / n_gaps};

    cairo_set_dash(cr, dashes, 2, dashes[0] / 2);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  cairo_rectangle(cr, -side / 2, -side / 2, side, side);
  pg_pen_stroke(pen, themes[pen->style].halo, width + 2 * halo);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_rectangle(cr, -side / 2, -side / 2, side, side);
  pg_pen_stroke(pen, color, width);
  cairo_restore(cr);
}

static void
arrowhead_path(cairo_t *cr, double reach)
{
  cairo_move_to(cr, -0.5, -0.8 * reach);
  cairo_line_to(cr, reach - 0.5, 0);
  cairo_line_to(cr, -0.5, 0.8 * reach);
  cairo_close_path(cr);
}

static void
paint_scan(const PgPen *pen)
{
  double reach = pg_pen_at_least(pen, 0.3, 3.3);

  arrowhead_path(pen->cr, reach + pg_pen_at_least(pen, 0.06, 1));
  pg_pen_fill(pen, themes[pen->style].halo);
  arrowhead_path(pen->cr, reach);
  pg_pen_fill(pen, themes[pen->style].scan);
}

static void
paint_disc(const PgPen *pen, double x, double y, double radius, PgColor color)
{
  pg_pen_circle(pen, x, y, radius + 0.025);
  pg_pen_fill(pen, themes[pen->style].halo);
  pg_pen_circle(pen, x, y, radius);
  pg_pen_fill(pen, color);
}

static void
tick_path(cairo_t *cr)
{
  cairo_move_to(cr, 0.22, 0.33);
  cairo_line_to(cr, 0.29, 0.4);
  cairo_line_to(cr, 0.41, 0.24);
}

static void
paint_visited(const PgPen *pen)
{
  const Theme *theme = &themes[pen->style];

  if (pen->size < GLYPH_SIZE) {
    paint_disc(pen, 0.3, 0.3, pg_pen_at_least(pen, 0.1, 1.1), theme->visited);
    return;
  }
  tick_path(pen->cr);
  pg_pen_stroke(pen, theme->halo, 0.13);
  tick_path(pen->cr);
  pg_pen_stroke(pen, theme->visited, 0.06);
}

static void
paint_wrong(const PgPen *pen)
{
  paint_disc(pen, 0.29, -0.29, 0.185, themes[pen->style].wrong);
  if (pen->size < GLYPH_SIZE)
    return;
  cairo_save(pen->cr);
  cairo_translate(pen->cr, 0.29, -0.29);
  cairo_rotate(pen->cr, G_PI_4);
  pg_pen_rays(pen, 4, 0, 0.105);
  pg_pen_stroke(pen, themes[pen->style].halo, 0.06);
  cairo_restore(pen->cr);
}

void
pg_marks_paint(const PgPen *pen, PgSpot spot)
{
  const Theme *theme = &themes[pen->style];

  if (pg_spot_has(spot, PG_MARK_CHOSEN))
    paint_frame(pen, theme->chosen, 0.08, 1, 0.5);
  if (pg_spot_has(spot, PG_MARK_FRONTIER))
    paint_frame(pen, theme->frontier, 0.06, 3, 0.4);
  if (pg_spot_has(spot, PG_MARK_CURRENT))
    paint_frame(pen, theme->current, 0.09, 0, 0);
  if (pg_spot_has(spot, PG_MARK_VISITED))
    paint_visited(pen);
  if (pg_spot_has(spot, PG_MARK_SCAN))
    paint_scan(pen);
  if (pg_spot_has(spot, PG_MARK_WRONG))
    paint_wrong(pen);
}

PgColor
pg_marks_flat_color(PgSpot spot, PgColor plain, PgStyle style)
{
  const Theme *theme = &themes[style];

  if (pg_spot_has(spot, PG_MARK_WRONG))
    return theme->wrong;
  if (pg_spot_has(spot, PG_MARK_CURRENT))
    return theme->current;
  if (pg_spot_has(spot, PG_MARK_SCAN))
    return theme->scan;
  if (pg_spot_has(spot, PG_MARK_FRONTIER))
    return theme->frontier;
  if (pg_spot_has(spot, PG_MARK_CHOSEN))
    return pg_color_mix(plain, theme->chosen, 0.7);
  if (pg_spot_has(spot, PG_MARK_VISITED) && !pg_spot_has(spot, PG_MARK_ACTIVE))
    return pg_color_mix(plain, theme->halo, 0.55);
  return plain;
}
