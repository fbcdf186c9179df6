/* A position is painted with the art of a Minesweeper board, whose spots spell the same things in
 * another way. */
#include "paint/art.h"
#include "kinds/mines/chance.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"

#include <glib/gi18n.h>

static PgSpot
as_board_spot(PgSpot spot)
{
  if (spot.cell != PG_POSITION_COVERED)
    spot.figure = 0;
  if (pg_position_cell_is_open(spot.cell))
    spot.mines_around = pg_position_number_of(spot.cell);
  else
    spot.marks |= PG_MARK_COVERED | (spot.cell == PG_POSITION_FLAG ? PG_MARK_FLAGGED : 0);
  /* A zero is blank, unless a step points at it. */
  if (spot.cell == PG_POSITION_ZERO && pg_spot_has(spot, PG_MARK_CURRENT | PG_MARK_WRONG))
    spot.marks |= PG_MARK_ZERO;
  spot.cell = PG_CELL_EMPTY;
  return spot;
}

static PgColor
backdrop(PgStyle style)
{
  return pg_mines_art.backdrop(style);
}

static void
paint_ground(const PgPen *pen, PgSpot spot)
{
  pg_mines_art.paint_ground(pen, as_board_spot(spot));
}

static void
paint_piece(const PgPen *pen, PgSpot spot)
{
  pg_mines_art.paint_piece(pen, as_board_spot(spot));
}

static void
paint_icon(const PgPen *pen, PgSpot spot)
{
  spot.marks |= PG_MARK_ZERO;
  pg_mines_art.paint_icon(pen, as_board_spot(spot));
}

static PgColor
flat_color(PgSpot spot, PgStyle style)
{
  return pg_mines_art.flat_color(as_board_spot(spot), style);
}

/* The cells show neither the question nor the total, so a picture has to state them. */
static gboolean
has_task(const PgPuzzle *puzzle)
{
  return puzzle->texts[PG_TEXT_QUESTION] == NULL || pg_position_get_total(puzzle) != PG_NO_TOTAL;
}

/* The teacher's own question takes the place of the usual one. */
static GStrv
read_task(const PgPuzzle *puzzle)
{
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  g_autofree char *total = pg_position_describe_total(puzzle);

  if (puzzle->texts[PG_TEXT_QUESTION] == NULL)
    g_strv_builder_add(lines, _("Which covered cells are certainly safe?"));
  if (total != NULL)
    g_strv_builder_add(lines, total);
  return g_strv_builder_end(lines);
}

static double
put_task(cairo_t *cr, const PgPuzzle *puzzle, const PgTextStyle *words, PgStyle style, double x,
         double y)
{
  g_auto(GStrv) lines = read_task(puzzle);
  double height = 0;

  for (char **line = lines; *line != NULL; line++)
    height += pg_text_put(cr, *line, *words, x, y + height);
  return height;
}

static const PgLegendEntry legend[] = {
    {{.figure = PG_FIGURE_SAFE}, N_("Safe")},
    {{.figure = PG_FIGURE_MINE}, N_("Mine")},
    {{1, .marks = PG_MARK_CURRENT}, N_("Forces this step")},
    {{1, .marks = PG_MARK_WRONG}, N_("In conflict")},
    {{0}},
};

const PgArt pg_position_art = {
    .badge_scale = 1,
    .backdrop = backdrop,
    .paint_ground = paint_ground,
    .paint_piece = paint_piece,
    .paint_icon = paint_icon,
    .flat_color = flat_color,
    .has_task = has_task,
    .needs_task = TRUE,
    .put_task = put_task,
    .read_task = read_task,
    .legend = legend,
};
