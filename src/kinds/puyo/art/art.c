#include "paint/art.h"
#include "kinds/puyo/art/hints.h"
#include "kinds/puyo/art/pieces.h"
#include "kinds/puyo/art/task.h"
#include "kinds/puyo/puyo.h"
#include "paint/marks.h"

#include <math.h>

typedef struct {
  PgColor field, grid;
  PgColor hidden, hatching;
  PgColor ink; /* For outlines and hints. */
} Theme;

static const Theme themes[PG_N_STYLES] = {
    {0xf3f5fa, 0xe2e6ef, 0xdadee8, 0xc8cdda, 0x2b2a35},
    {0x2c2e38, 0x383b47, 0x1b1c22, 0x2b2d37, PG_WHITE},
    {PG_WHITE, 0x9a9ca6, 0xd0d3db, 0x8c8f9a, PG_BLACK},
    {0x0c0c0f, 0x62646e, 0x2a2b32, 0x62646e, PG_WHITE},
};

static PgColor
backdrop(PgStyle style)
{
  return themes[style].field;
}

static PgColor
ground_color(PgSpot spot, PgStyle style)
{
  const Theme *theme = &themes[style];
  PgColor ground = pg_spot_has(spot, PG_MARK_HIDDEN) ? theme->hidden : theme->field;

  return pg_marks_shade(spot, pg_spot_tint(spot, ground, style), style);
}

/* Diagonal stripes that carry on from one cell to the next. */
static void
trace_hatching(cairo_t *cr)
{
  for (int stripe = 0; stripe < 3; stripe++) {
    double near = (stripe + 0.35) / 3 - 0.5;
    double far = (stripe + 0.65) / 3 - 0.5;

    for (int half = -1; half <= 1; half += 2) {
      cairo_move_to(cr, half * 0.5, -half * near);
      cairo_line_to(cr, -half * near, half * 0.5);
      cairo_line_to(cr, -half * far, half * 0.5);
      cairo_line_to(cr, half * 0.5, -half * far);
      cairo_close_path(cr);
    }
  }
}

static void
paint_ground(const PgPen *pen, PgSpot spot)
{
  const Theme *theme = &themes[pen->style];
  PgColor ground = ground_color(spot, pen->style);

  if (ground != theme->field) {
    cairo_rectangle(pen->cr, -0.5, -0.5, 1, 1);
    pg_pen_fill(pen, ground);
  }
  if (pg_spot_has(spot, PG_MARK_HIDDEN)) {
    trace_hatching(pen->cr);
    pg_pen_fill(pen, theme->hatching);
  } else {
    pg_pen_grid(pen, theme->grid);
  }
}

static PgVeil
choose_veil(PgSpot spot, PgStyle style)
{
  if (pg_spot_has(spot, PG_MARK_GHOST))
    return (PgVeil){ground_color(spot, style), 0.5};
  if (spot.effect > 0)
    return (PgVeil){PG_WHITE, 0.7 * pg_spot_effect(spot)};
  if (pg_spot_has(spot, PG_MARK_VISITED) && !pg_spot_has(spot, PG_MARK_ACTIVE))
    return (PgVeil){themes[style].field, 0.45};
  return (PgVeil){themes[style].hidden, pg_spot_has(spot, PG_MARK_HIDDEN) ? 0.4 : 0};
}

/* The piece shrinks and pales while drops fly off it. */
static void
paint_burst(const PgPen *pen, PgSpot spot)
{
  double time = pg_spot_effect(spot);
  double scale = 1 - time * time * 1.8;
  double reach = 0.26 + 0.21 * sqrt(time);
  double drop = 0.08 * (1 - time * time) + 0.012;

  for (int i = 0; i < 8; i++) {
    double angle = (i + 0.5) * G_PI_4;

    pg_pen_circle(pen, reach * sin(angle), reach * cos(angle), i % 2 == 0 ? drop : 0.65 * drop);
  }
  pg_pen_fill(pen, pg_puyo_piece_color(spot.cell));
  if (scale < 0.05)
    return;
  cairo_save(pen->cr);
  cairo_scale(pen->cr, scale, scale);
  pg_puyo_paint_piece(pen, spot.cell, 0, 0, (PgVeil){PG_WHITE, 0.25 + 0.5 * time});
  cairo_restore(pen->cr);
}

/* The outlines of a group's pieces join into one. Returns how much the piece must grow to fit. */
static double
paint_outline(const PgPen *pen, PgSpot spot)
{
  const Theme *theme = &themes[pen->style];
  double edge = 0.04 - pg_pen_at_least(pen, 0.05, 1);

  pg_puyo_trace_piece(pen, spot.cell, spot.around, 0.04);
  pg_pen_fill(pen, theme->ink);
  pg_puyo_trace_piece(pen, spot.cell, spot.around, edge);
  pg_pen_fill(pen, theme->field);
  return edge - 0.03;
}

/* A small arrow in the bottom right corner. */
static void
paint_fall_hint(const PgPen *pen)
{
  const Theme *theme = &themes[pen->style];

  pg_pen_circle(pen, 0.32, 0.32, 0.165);
  pg_pen_fill(pen, theme->ink);
  if (pen->size < 16)
    return;
  cairo_move_to(pen->cr, 0.32, 0.235);
  cairo_line_to(pen->cr, 0.32, 0.4);
  cairo_move_to(pen->cr, 0.245, 0.335);
  cairo_line_to(pen->cr, 0.32, 0.41);
  cairo_line_to(pen->cr, 0.395, 0.335);
  pg_pen_stroke(pen, theme->field, 0.045);
}

/* Small, pale and in a dotted ring, so that it differs from a real piece by more than shade. */
static void
paint_ghost(const PgPen *pen, PgSpot spot)
{
  for (int dot = 0; dot < 16; dot++)
    pg_pen_circle(pen, 0.42 * sin(dot * G_PI / 8), 0.42 * cos(dot * G_PI / 8), 0.04);
  pg_pen_fill(pen, pg_puyo_piece_color(spot.cell));
  cairo_save(pen->cr);
  cairo_scale(pen->cr, 0.76, 0.76);
  pg_puyo_paint_piece(pen, spot.cell, 0, 0, choose_veil(spot, pen->style));
  cairo_restore(pen->cr);
}

static void
paint_piece(const PgPen *pen, PgSpot spot)
{
  if (spot.cell != PG_CELL_EMPTY && pg_spot_has(spot, PG_MARK_POPPING)) {
    paint_burst(pen, spot);
  } else if (spot.cell != PG_CELL_EMPTY && spot.figure > 0) {
    pg_puyo_paint_hint(pen, spot, themes[pen->style].ink, themes[pen->style].field);
  } else if (spot.cell != PG_CELL_EMPTY && pg_spot_has(spot, PG_MARK_GHOST)) {
    paint_ghost(pen, spot);
  } else if (spot.cell != PG_CELL_EMPTY) {
    double grow = pg_spot_has(spot, PG_MARK_ACTIVE) ? paint_outline(pen, spot) : 0;

    pg_puyo_paint_piece(pen, spot.cell, spot.around, grow, choose_veil(spot, pen->style));
    if (pg_spot_has(spot, PG_MARK_FLOATING))
      paint_fall_hint(pen);
  }
  pg_spot_paint_click(pen, spot);
  pg_marks_paint(pen, spot);
}

static void
paint_icon(const PgPen *pen, PgSpot spot)
{
  const Theme *theme = &themes[pen->style];

  if (spot.cell == PG_CELL_EMPTY) { /* A dotted ring shows where a piece would be. */
    for (int dot = 0; dot < 12; dot++)
      pg_pen_circle(pen, 0.38 * sin(dot * G_PI / 6), 0.38 * cos(dot * G_PI / 6), 0.045);
    pg_pen_wash(pen, theme->ink, 0.55);
  }
  spot.around = 0;
  paint_piece(pen, spot);
}

static PgColor
plain_color(PgSpot spot, PgStyle style)
{
  PgColor ground = ground_color(spot, style);
  PgColor piece = pg_puyo_piece_color(spot.cell);
  PgVeil veil = choose_veil(spot, style);

  if (spot.cell == PG_CELL_EMPTY)
    return ground;
  if (pg_spot_has(spot, PG_MARK_POPPING))
    return pg_color_mix(piece, ground, pg_spot_effect(spot));
  if (pg_spot_has(spot, PG_MARK_ACTIVE))
    piece = pg_color_mix(piece, themes[style].ink, 0.4);
  return pg_color_mix(piece, veil.color, veil.amount);
}

static PgColor
flat_color(PgSpot spot, PgStyle style)
{
  return pg_marks_flat_color(spot, plain_color(spot, style), style);
}

const PgArt pg_puyo_art = {
    .badge_scale = 1.6,
    .backdrop = backdrop,
    .paint_ground = paint_ground,
    .paint_piece = paint_piece,
    .paint_icon = paint_icon,
    .flat_color = flat_color,
    .has_task = pg_puyo_has_task,
    .put_task = pg_puyo_put_task,
};
