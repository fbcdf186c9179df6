#include "export/worksheet-item.h"

#include "base/words.h"
#include "export/board.h"
#include "paint/raster.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in points. */
#define BOARD_SIDE 196.0 /* Three items with such a board fill a page of A4 or Letter. */
#define MAX_CELL_SIZE 30.0
#define MIN_CELL_SIZE 12.0 /* A board that would have smaller cells takes the page's width. */
#define GUTTER 20.0
#define SPACING 4.0
#define ICON_SIZE 15.0
#define PLACE_WIDTH 23.0
#define PLACE_HEIGHT (2 * ICON_SIZE + 16)
#define WRITING_HEIGHT 26.0
#define PIXELS_PER_POINT 4.0
/* The art sizes its badges and lines in pixels, which would print too thin at a higher zoom. */
#define VECTOR_ZOOM 1.5

#define PRINT_STYLE PG_STYLE_HIGH_CONTRAST

enum {
  MAX_TITLE_LENGTH = 300,
  MAX_NOTES_LENGTH = 1200,
  MAX_NOTES_LINES = 10,
  MAX_STEPS_LISTED = 19, /* The longest chain of a Tsu field. */
};

static const PgWorksheetWords *
get_words(const PgKind *kind)
{
  static const PgWorksheetWords none = {0};

  return kind->worksheet != NULL ? kind->worksheet : &none;
}

static PgWorksheetItem *
new_item(const PgPuzzle *puzzle, guint number)
{
  const PgWorksheetWords *words = get_words(puzzle->kind);
  PgWorksheetItem *item = g_new0(PgWorksheetItem, 1);
  g_autofree char *title =
      pg_text_shorten(pg_puzzle_get_text(puzzle, PG_TEXT_TITLE), MAX_TITLE_LENGTH);

  item->puzzle = words->simplify != NULL ? words->simplify(puzzle) : pg_puzzle_ref(puzzle);
  item->lines = pg_worksheet_lines_new();
  if (*title == '\0')
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TITLE,
                           g_strdup_printf(_("Puzzle %s"), pg_numeral(number).text));
  else
    /* Translators: the number of a question on a worksheet, then its title. */
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TITLE,
                           g_strdup_printf(_("%s. %s"), pg_numeral(number).text, title));
  return item;
}

void
pg_worksheet_item_free(PgWorksheetItem *item)
{
  pg_puzzle_unref(item->puzzle);
  g_array_unref(item->lines);
  g_free(item);
}

PgWorksheetItem *
pg_worksheet_item_new_question(const PgPuzzle *puzzle, guint number)
{
  PgWorksheetItem *item = new_item(puzzle, number);

  if (get_words(puzzle->kind)->ask != NULL)
    get_words(puzzle->kind)->ask(item->puzzle, item->lines);
  else
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_BLANK, g_strdup(_(puzzle->kind->steps_name)));
  return item;
}

static void
add_figures(PgWorksheetItem *item, const PgAnswer *answer)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < answer->n_figures; i++) {
    if (i > 0)
      g_string_append(text, C_("list separator", ", "));
    /* Translators: the name of a figure, then its value. */
    g_string_append_printf(text, C_("figure", "%s: %s"), answer->figures[i].name,
                           answer->figures[i].value);
  }
  pg_worksheet_lines_add(item->lines, PG_WORKSHEET_ANSWER, g_strdup(answer->headline));
  pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TEXT, g_string_free(text, FALSE));
}

/* The icon tells which piece a colour's name means on a page without colour. */
static void
add_steps(PgWorksheetItem *item, const PgTimeline *timeline)
{
  for (guint step = 1; step <= timeline->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);
    PgWorksheetLine *line = pg_worksheet_lines_add(
        item->lines, PG_WORKSHEET_STEP,
        g_strdup_printf(_("Step %s: %s"), pg_numeral(step).text, caption.text));

    line->n_places = 1;
    line->places = g_malloc0(sizeof *line->places);
    line->places->upper = caption.icon;
  }
}

static gboolean
add_solution(PgWorksheetItem *item, GCancellable *cancellable)
{
  const PgPuzzle *puzzle = item->puzzle;
  g_autoptr(PgAnswer) answer = puzzle->kind->solve(puzzle, cancellable);
  g_autoptr(PgTimeline) timeline = NULL;

  if (answer == NULL)
    return FALSE;
  add_figures(item, answer);
  /* On a larger board the marks would be too small to read. */
  item->marked = puzzle->grid->width * puzzle->grid->height <= PG_MAX_VECTOR_CELLS;
  /* Where nothing moves, the marks on the drawing show every step. */
  if (!item->marked || !puzzle->kind->steps_change_cells)
    return TRUE;
  timeline = puzzle->kind->explain(puzzle, cancellable);
  if (timeline != NULL && timeline->length <= MAX_STEPS_LISTED)
    add_steps(item, timeline);
  return timeline != NULL;
}

/* The last of the lines takes all the remaining paragraphs, so that the item fits a page. */
static void
add_notes(PgWorksheetItem *item, const char *notes)
{
  g_auto(GStrv) paragraphs = g_strsplit(notes, "\n", MAX_NOTES_LINES);
  glong left = MAX_NOTES_LENGTH;

  for (guint i = 0; paragraphs[i] != NULL && left >= 0; i++) {
    if (*paragraphs[i] != '\0')
      pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TEXT,
                             pg_text_shorten(paragraphs[i], (int)left));
    left -= g_utf8_strlen(paragraphs[i], -1);
  }
}

PgWorksheetItem *
pg_worksheet_item_new_answer(const PgPuzzle *puzzle, guint number, const PgSearchLimits *limits)
{
  const PgWorksheetWords *words = get_words(puzzle->kind);
  const char *notes = pg_puzzle_get_text(puzzle, PG_TEXT_NOTES);
  PgWorksheetItem *item = new_item(puzzle, number);
  gboolean answered = words->answer != NULL && words->answer(item->puzzle, item->lines, limits);

  if (!answered && !add_solution(item, limits->cancellable)) {
    pg_worksheet_item_free(item);
    return NULL;
  }
  add_notes(item, notes);
  return item;
}

static void
paint_rule(cairo_t *cr, double left, double right, double y)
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
  paint_rule(cr, left + size.width + 6, right, y);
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
  case PG_WORKSHEET_TITLE:
    return pg_text_put(cr, line->text, (PgTextStyle){13, TRUE, .width = width}, x, y);
  case PG_WORKSHEET_ANSWER:
    return pg_text_put(cr, line->text, (PgTextStyle){11, TRUE, .width = width}, x, y);
  case PG_WORKSHEET_STEP:
    if (cr != NULL)
      paint_icon(cr, item, line->places->upper, x, y);
    return pg_text_put(cr, line->text, (PgTextStyle){10, .width = width - indent}, x + indent, y);
  case PG_WORKSHEET_PIECES:
    return put_pieces(cr, item, line, x, y, width);
  case PG_WORKSHEET_BLANK:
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
    int rules =
        last->role == PG_WORKSHEET_BLANK ? (int)((item->height - bottom) / WRITING_HEIGHT) : 0;

    paint_board(item, cr, (BOARD_SIDE - board_width) / 2, 0);
    for (int i = 1; i <= rules; i++)
      paint_rule(cr, left, item->width, bottom - SPACING + i * WRITING_HEIGHT);
  }
  cairo_restore(cr);
}
