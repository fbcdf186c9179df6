#include "export/worksheet-item.h"

#include "export/board.h"
#include "paint/raster.h"

#include <math.h>

/* Lengths are in points. */
#define BOARD_SIDE 196.0 /* Beside its words. Three such items fill a page of A4 or Letter. */
#define MAX_CELL_SIZE 30.0
#define MIN_CELL_SIZE 12.0 /* A board that would have smaller cells takes the page's width. */
#define GUTTER 20.0
#define SPACING 4.0
#define ICON_SIZE 15.0
#define PLACE_WIDTH 23.0
#define PLACE_HEIGHT (2 * ICON_SIZE + 16)
#define WRITING_HEIGHT 26.0
#define PIXELS_PER_POINT 4.0
/* The art sizes its badges and lines in pixels: more of them to the point would be too fine. */
#define VECTOR_ZOOM 1.5

#define PRINT_STYLE PG_STYLE_HIGH_CONTRAST

void
pg_worksheet_paint_rule(cairo_t *cr, double left, double right, double y)
{
  cairo_move_to(cr, left, y);
  cairo_line_to(cr, right, y);
  pg_pen_stroke(&(PgPen){.cr = cr}, 0x606060, 0.5);
}

void
pg_worksheet_paint_blank(cairo_t *cr, const char *label, double left, double right, double y)
{
  PgTextStyle style = {.size = 11, .bold = TRUE};
  PgSize size = pg_text_measure(label, &style);

  pg_text_paint(cr, label, &style, left, y - size.height + 3);
  pg_worksheet_paint_rule(cr, left + size.width + 6, right, y);
}

/* Each function named put_ measures if `cr` is NULL, and paints too if not. It returns a height. */

static void
paint_icon(cairo_t *cr, const PgWorksheetItem *item, PgSpot spot, double x, double y)
{
  if (spot.cell == PG_CELL_EMPTY)
    return;
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, 1 / PIXELS_PER_POINT, 1 / PIXELS_PER_POINT);
  pg_paint_icon(cr, item->puzzle->kind, spot, PRINT_STYLE, ICON_SIZE * PIXELS_PER_POINT);
  cairo_restore(cr);
}

static double
put_pieces(cairo_t *cr, const PgWorksheetItem *item, const PgWorksheetLine *line, double x,
           double y, double width)
{
  PgTextStyle style = {.size = 9, .centered = TRUE, .width = PLACE_WIDTH};
  guint across = MAX(1, (guint)(width / PLACE_WIDTH));
  guint rows = (line->n_places + across - 1) / across;

  for (guint i = 0; cr != NULL && i < line->n_places; i++) {
    guint row = i / across;
    double left = x + (i % across) * PLACE_WIDTH;
    double top = y + row * PLACE_HEIGHT;
    double inset = (PLACE_WIDTH - ICON_SIZE) / 2;

    paint_icon(cr, item, line->places[i].upper, left + inset, top);
    paint_icon(cr, item, line->places[i].lower, left + inset, top + ICON_SIZE);
    pg_text_paint(cr, line->places[i].label, &style, left, top + 2 * ICON_SIZE);
  }
  return rows * PLACE_HEIGHT;
}

static double
put_line(cairo_t *cr, const PgWorksheetItem *item, const PgWorksheetLine *line, double x, double y,
         double width)
{
  double indent = ICON_SIZE + SPACING;

  switch (line->role) {
  case PG_LINE_TITLE:
    return pg_text_put(cr, line->text, (PgTextStyle){13, TRUE, .width = width}, x, y);
  case PG_LINE_ANSWER:
    return pg_text_put(cr, line->text, (PgTextStyle){11, TRUE, .width = width}, x, y);
  case PG_LINE_STEP:
    if (cr != NULL)
      paint_icon(cr, item, line->places->upper, x, y);
    return pg_text_put(cr, line->text, (PgTextStyle){10, .width = width - indent}, x + indent, y);
  case PG_LINE_PIECES:
    return put_pieces(cr, item, line, x, y, width);
  case PG_LINE_BLANK:
    if (cr != NULL)
      pg_worksheet_paint_blank(cr, line->text, x, x + width, y + WRITING_HEIGHT);
    return WRITING_HEIGHT;
  default:
    return pg_text_put(cr, line->text, (PgTextStyle){10, .width = width}, x, y);
  }
}

static double
put_lines(cairo_t *cr, const PgWorksheetItem *item, double x, double width)
{
  double y = 0;

  for (guint i = 0; i < item->lines->len; i++)
    y += put_line(cr, item, &g_array_index(item->lines, PgWorksheetLine, i), x, y, width) + SPACING;
  return y;
}

static double
fit_cell(const PgGrid *grid, double width, double height)
{
  return fmin(MAX_CELL_SIZE, fmin(width / grid->width, height / grid->height));
}

void
pg_worksheet_item_lay_out(PgWorksheetItem *item, PgSize room)
{
  const PgGrid *grid = item->puzzle->grid;
  double words;

  item->width = room.width;
  item->cell_size = fit_cell(grid, BOARD_SIDE, BOARD_SIDE);
  item->stacked = item->cell_size < MIN_CELL_SIZE || room.width < 2 * BOARD_SIDE;
  if (!item->stacked) {
    words = put_lines(NULL, item, 0, room.width - BOARD_SIDE - GUTTER);
    item->height = fmax(words, grid->height * item->cell_size);
    item->stacked = words > room.height;
  }
  if (item->stacked) {
    words = put_lines(NULL, item, 0, room.width) + 2 * SPACING;
    item->cell_size = fit_cell(grid, room.width, fmax(room.height - words, BOARD_SIDE));
    item->height = words + grid->height * item->cell_size;
  }
  item->scale = fmin(1, room.height / item->height);
  item->height = fmin(item->height, room.height);
}

static PgScene *
make_scene(const PgWorksheetItem *item)
{
  const PgPuzzle *puzzle = item->puzzle;
  g_autoptr(PgTimeline) timeline = item->marked ? puzzle->kind->explain(puzzle, NULL) : NULL;

  return timeline != NULL ? pg_timeline_scene(timeline, 0, 1) : puzzle->kind->sketch(puzzle);
}

static void
paint_board(const PgWorksheetItem *item, cairo_t *cr, double x, double y)
{
  const PgGrid *grid = item->puzzle->grid;
  g_autoptr(PgScene) scene = make_scene(item);
  gboolean is_vector = grid->width * grid->height <= PG_MAX_VECTOR_CELLS;
  double zoom = is_vector ? VECTOR_ZOOM : PIXELS_PER_POINT;
  double pixels = item->cell_size * zoom;

  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, 1 / zoom, 1 / zoom);
  if (is_vector)
    pg_paint_scene(cr, scene, PRINT_STYLE, pixels);
  else
    pg_paint_scene_as_image(cr, scene, PRINT_STYLE, pixels,
                            pixels < PG_RASTER_MIN_ART_SIZE ? pixels : ceil(pixels));
  cairo_rectangle(cr, 0, 0, grid->width * pixels, grid->height * pixels);
  pg_pen_stroke(&(PgPen){.cr = cr}, PG_BLACK, 0.75 * zoom);
  cairo_restore(cr);
}

void
pg_worksheet_item_paint(const PgWorksheetItem *item, cairo_t *cr)
{
  const PgWorksheetLine *last = &g_array_index(item->lines, PgWorksheetLine, item->lines->len - 1);
  double left = item->stacked ? 0 : BOARD_SIDE + GUTTER;
  double board_width = item->puzzle->grid->width * item->cell_size;
  double bottom;

  cairo_save(cr);
  cairo_scale(cr, item->scale, item->scale);
  bottom = put_lines(cr, item, left, item->width - left);
  if (item->stacked) {
    paint_board(item, cr, (item->width - board_width) / 2, bottom + 2 * SPACING);
  } else {
    /* What is left beside the board is room for working. */
    int rules = last->role == PG_LINE_BLANK ? (int)((item->height - bottom) / WRITING_HEIGHT) : 0;

    paint_board(item, cr, (BOARD_SIDE - board_width) / 2, 0);
    for (int i = 1; i <= rules; i++)
      pg_worksheet_paint_rule(cr, left, item->width, bottom - SPACING + i * WRITING_HEIGHT);
  }
  cairo_restore(cr);
}
