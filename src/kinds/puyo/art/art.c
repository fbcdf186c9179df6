/* How a Puyo field is painted. The pieces themselves are in pieces.c. */
#include "paint/art.h"
#include "base/words.h"
#include "kinds/puyo/art/pieces.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/landing.h"
#include "kinds/puyo/puyo.h"
#include "paint/badge.h"
#include "paint/digits.h"
#include "paint/marks.h"
#include "paint/painter.h"

#include <glib/gi18n.h>
#include <math.h>

/* A hint is a ghost with a figure. Up to nine hints share a cell. */

enum {
  MAX_LINES = 3
};

/* Adds `number` to the path, as large as fits in a box with its middle at (x, y). */
static void
number_path(const PgPen *pen, guint number, double x, double y, double width, double height)
{
  int length = pg_badge_count_digits(number);

  height = fmin(height, width / (length * PG_DIGIT_ADVANCE));
  for (int place = length - 1; place >= 0; place--, number /= 10) {
    double from_middle = (place - (length - 1) / 2.0) * PG_DIGIT_ADVANCE * height;

    pg_digit_path(pen, (int)(number % 10), x + from_middle, y, height);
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

/* Paints a hint as one line of a small table: the puyo, and then the figure. */
static void
paint_line(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper)
{
  int count = pg_share_count(spot.share);
  double height = fmin(0.5, 0.94 / count);
  double y = (pg_share_place(spot.share) - (count - 1) / 2.0) * height;
  PgColor color = pg_puyo_piece_color(spot.cell);

  pg_pen_box(pen, -0.47, y - 0.48 * height, 0.94, 0.96 * height, 0.48 * height);
  pg_pen_fill(pen, pg_color_mix(paper, color, 0.28));
  number_path(pen, spot.figure, height / 2 - 0.03, y, 0.84 - height, 0.68 * height);
  pg_pen_fill(pen, ink);
  paint_small_puyo(pen, spot.cell, height / 2 - 0.47, y, height);
}

/* Where lines would be too thin, a hint is a tile with the puyo and the figure in two corners. */
static void
paint_tile(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper)
{
  int across = pg_share_count(spot.share) <= 4 ? 2 : 3;
  int row = pg_share_place(spot.share) / across;
  int column = pg_share_place(spot.share) % across;
  double side = 0.96 / across;
  double x = (column + 0.5) * side - 0.48;
  double y = (row + 0.5) * side - 0.48;

  pg_pen_box(pen, x - 0.47 * side, y - 0.47 * side, 0.94 * side, 0.94 * side, 0.25 * side);
  pg_pen_fill(pen, pg_color_mix(paper, pg_puyo_piece_color(spot.cell), 0.28));
  paint_small_puyo(pen, spot.cell, x - 0.2 * side, y - 0.2 * side, 0.56 * side);
  number_path(pen, spot.figure, x + 0.17 * side, y + 0.19 * side, 0.6 * side, 0.48 * side);
  pg_pen_fill(pen, ink);
}

/* `ink` and `paper` are the field's colours for writing. */
static void
paint_hint(const PgPen *pen, PgSpot spot, PgColor ink, PgColor paper)
{
  if (pg_share_count(spot.share) <= MAX_LINES)
    paint_line(pen, spot, ink, paper);
  else
    paint_tile(pen, spot, ink, paper);
}

/* The task of a Nazo puzzle is its goal and its pairs, which are painted beside the board. */

enum {
  MAX_TURNS_SHOWN = 40
};

static gboolean
has_task(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  return setup->n_turns > 0 || setup->goal.kind != PG_PUYO_GOAL_NONE;
}

static void
paint_icon_at(cairo_t *cr, PgCell cell, PgStyle style, double size, double x, double y)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  pg_paint_icon(cr, &pg_puyo_kind, (PgSpot){.cell = cell}, style, size);
  cairo_restore(cr);
}

/* A drop has its number of pieces in place of an upper puyo. */
static void
paint_turn(cairo_t *cr, const PgPuyoTurn *turn, PgTextStyle words, PgStyle style, double size,
           double x, double y)
{
  if (turn->dropped == PG_CELL_EMPTY) {
    paint_icon_at(cr, turn->second, style, size, x, y);
    paint_icon_at(cr, turn->pivot, style, size, x, y + size);
    return;
  }
  words.centered = TRUE;
  words.width = size;
  pg_text_paint(cr, pg_numeral(pg_nazo_count_puyos(turn)).text, &words, x, y + size / 4);
  paint_icon_at(cr, turn->dropped, style, size, x, y + size);
}

static double
put_turns(cairo_t *cr, const PgPuyoTurn *turns, guint count, const PgTextStyle *words,
          PgStyle style, double x, double y)
{
  double size = round(2 * words->size);
  double gap = round(size / 3);
  guint across = MAX(1, MIN(count, (guint)((words->width + gap) / (size + gap))));
  guint rows = (count + across - 1) / across;

  if (words->centered)
    x += floor((words->width + gap - across * (size + gap)) / 2);
  for (guint i = 0; cr != NULL && i < count; i++) {
    guint row = i / across;

    paint_turn(cr, &turns[i], *words, style, size, x + (i % across) * (size + gap),
               y + gap + row * (2 * size + gap));
  }
  return rows * (2 * size + gap);
}

static double
put_task(cairo_t *cr, const PgPuzzle *puzzle, const PgTextStyle *words, PgStyle style, double x,
         double y)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  guint n_shown = MIN(setup->n_turns, MAX_TURNS_SHOWN);
  guint n_more = setup->n_turns - n_shown;
  g_autofree char *goal = pg_puyo_goal_describe(&setup->goal);
  g_autofree char *more =
      g_strdup_printf(ngettext("and %s more", "and %s more", n_more), pg_numeral(n_more).text);
  double height = 0;

  if (setup->goal.kind != PG_PUYO_GOAL_NONE)
    height += ceil(pg_text_put(cr, goal, *words, x, y));
  height += put_turns(cr, setup->turns, n_shown, words, style, x, y + height);
  if (n_more > 0)
    height += pg_text_put(cr, more, *words, x, y + height);
  return height;
}

static int
count_task_rows(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  int rows = 0;

  for (guint i = 0; i < setup->n_turns; i++) {
    const PgPuyoTurn *turn = &setup->turns[i];
    int most = turn->dropped == PG_CELL_EMPTY ? 2 : 0;

    for (int x = 0; turn->dropped != PG_CELL_EMPTY && x < PG_PUYO_WIDTH; x++)
      most = MAX(most, turn->counts[x]);
    rows += most;
  }
  return rows;
}

static GStrv
read_task(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  GPtrArray *phrases = g_ptr_array_new();

  if (setup->goal.kind != PG_PUYO_GOAL_NONE)
    g_ptr_array_add(phrases, pg_puyo_goal_describe(&setup->goal));
  for (guint i = 0; i < MIN(setup->n_turns, MAX_TURNS_SHOWN); i++)
    g_ptr_array_add(phrases, pg_nazo_name_turn(&setup->turns[i]));
  g_ptr_array_add(phrases, NULL);
  return (GStrv)g_ptr_array_free(phrases, FALSE);
}

/* The rest paints the cells of the field. */

typedef struct {
  PgColor field, grid;
  PgColor hidden, hatching;
  PgColor ink;               /* The ink is for outlines and hints. */
  PgColor plate, plate_edge; /* A lifted puyo lies on a plate. */
} Theme;

static const Theme themes[PG_N_STYLES] = {
    {0xf3f5fa, 0xe2e6ef, 0xdadee8, 0xc8cdda, 0x2b2a35, 0xd3e3fb, 0x0b4fae},
    {0x2c2e38, 0x383b47, 0x1b1c22, 0x2b2d37, PG_WHITE, 0x38507a, 0x9ccbff},
    {PG_WHITE, 0x9a9ca6, 0xd0d3db, 0x8c8f9a, PG_BLACK, 0xd3e3fb, 0x00337f},
    {0x0c0c0f, 0x62646e, 0x2a2b32, 0x62646e, PG_WHITE, 0x24365a, 0xbfdeff},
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

  if (spot.tint != PG_CELL_EMPTY)
    ground = pg_color_mix(ground, pg_puyo_piece_color(spot.tint), 0.3);
  return pg_marks_shade(spot, ground, style);
}

/* Adds diagonal stripes that carry on from one cell to the next. */
static void
hatching_path(cairo_t *cr)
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

/* A popped puyo tints its cell. While the cell stays empty, it also shows a small, pale burst. */
static void
paint_trace(const PgPen *pen, PgSpot spot)
{
  PgVeil veil = {ground_color(spot, pen->style), 0.35};

  cairo_save(pen->cr);
  cairo_rotate(pen->cr, G_PI / 8);
  pg_pen_rays(pen, 8, 0.31, 0.39);
  pg_pen_stroke(pen, pg_color_mix(pg_puyo_piece_color(spot.tint), veil.color, 0.2), 0.045);
  cairo_restore(pen->cr);
  cairo_save(pen->cr);
  cairo_scale(pen->cr, 0.52, 0.52);
  pg_puyo_paint_piece(pen, spot.tint, 0, 0, veil);
  cairo_restore(pen->cr);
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
    hatching_path(pen->cr);
    pg_pen_fill(pen, theme->hatching);
  } else {
    pg_pen_grid(pen, theme->grid);
  }
  if (spot.tint != PG_CELL_EMPTY && spot.cell == PG_CELL_EMPTY)
    paint_trace(pen, spot);
}

static PgVeil
choose_veil(PgSpot spot, PgStyle style)
{
  /* A numbered ghost is the point of its picture, which may be small, so it is less pale. */
  if (pg_spot_has(spot, PG_MARK_GHOST))
    return (PgVeil){ground_color(spot, style), spot.label != 0 ? 0.2 : 0.5};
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

  pg_puyo_piece_path(pen, spot.cell, spot.joined_sides, 0.04);
  pg_pen_fill(pen, theme->ink);
  pg_puyo_piece_path(pen, spot.cell, spot.joined_sides, edge);
  pg_pen_fill(pen, theme->field);
  return edge - 0.03;
}

/* A floating piece gets a small arrow in its bottom right corner. */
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

/* A ghost is small and has a dotted ring, so that it differs from a piece by more than shade. */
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

/* The plate reaches past the cell towards the other puyo of its pair, and the clip cuts it there,
 * so that the two halves make one shape. */
static void
paint_lifted(const PgPen *pen, PgSpot spot)
{
  const Theme *theme = &themes[pen->style];
  double left = spot.joined_sides & PG_SIDE_LEFT ? -1 : -0.45;
  double right = spot.joined_sides & PG_SIDE_RIGHT ? 1 : 0.45;
  double top = spot.joined_sides & PG_SIDE_UP ? -1 : -0.45;
  double bottom = spot.joined_sides & PG_SIDE_DOWN ? 1 : 0.45;

  cairo_save(pen->cr);
  cairo_rectangle(pen->cr, -0.5, -0.5, 1, 1);
  cairo_clip(pen->cr);
  pg_pen_box(pen, left, top, right - left, bottom - top, 0.24);
  pg_pen_fill(pen, theme->plate);
  pg_pen_box(pen, left, top, right - left, bottom - top, 0.24);
  pg_pen_stroke(pen, theme->plate_edge, pg_pen_at_least(pen, 0.045, 1));
  cairo_restore(pen->cr);
  paint_small_puyo(pen, spot.cell, 0.06, 0.06, 0.66);
}

static void
paint_piece(const PgPen *pen, PgSpot spot)
{
  if (pg_spot_has(spot, PG_MARK_LIFTED)) {
    paint_lifted(pen, spot);
    return;
  }
  if (spot.cell != PG_CELL_EMPTY && pg_spot_has(spot, PG_MARK_POPPING)) {
    paint_burst(pen, spot);
  } else if (spot.cell != PG_CELL_EMPTY && spot.figure > 0) {
    paint_hint(pen, spot, themes[pen->style].ink, themes[pen->style].field);
  } else if (spot.cell != PG_CELL_EMPTY && pg_spot_has(spot, PG_MARK_GHOST)) {
    paint_ghost(pen, spot);
  } else if (spot.cell != PG_CELL_EMPTY) {
    double grow = pg_spot_has(spot, PG_MARK_ACTIVE) ? paint_outline(pen, spot) : 0;

    pg_puyo_paint_piece(pen, spot.cell, spot.joined_sides, grow, choose_veil(spot, pen->style));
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
    pg_pen_fill_translucent(pen, theme->ink, 0.55);
  }
  spot.joined_sides = 0;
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
  if (pg_spot_has(spot, PG_MARK_LIFTED))
    return pg_color_mix(piece, themes[style].plate, 0.6);
  if (pg_spot_has(spot, PG_MARK_ACTIVE))
    piece = pg_color_mix(piece, themes[style].ink, 0.4);
  return pg_color_mix(piece, veil.color, veil.amount);
}

static PgColor
flat_color(PgSpot spot, PgStyle style)
{
  return pg_marks_flat_color(spot, plain_color(spot, style), style);
}

static const PgLegendEntry legend[] = {
    {{.cell = PG_PUYO_RED, .marks = PG_MARK_ACTIVE, .label = 1}, N_("Pops next")},
    {{.tint = PG_PUYO_RED}, N_("Popped here")},
    {{.cell = PG_PUYO_RED, .marks = PG_MARK_FLOATING}, N_("Floating")},
    {{0}},
};

const PgArt pg_puyo_art = {
    .badge_scale = 1.6,
    .backdrop = backdrop,
    .paint_ground = paint_ground,
    .paint_piece = paint_piece,
    .paint_icon = paint_icon,
    .flat_color = flat_color,
    .has_task = has_task,
    .put_task = put_task,
    .count_task_rows = count_task_rows,
    .read_task = read_task,
    .legend = legend,
};
