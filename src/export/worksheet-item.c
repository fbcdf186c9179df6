#include "export/worksheet-item.h"

#include "base/words.h"
#include "export/board.h"
#include "paint/slide/fit.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in points. */
#define BOARD_WIDTH 210.0
#define BOARD_HEIGHT 196.0 /* Three items with such a board fill a page of A4 or Letter. */
#define MAX_CELL_SIZE 30.0
#define MIN_CELL_SIZE 11.0 /* A board that would have smaller cells takes the page's width. */
#define GUTTER 20.0
#define SPACING PG_WORKSHEET_SPACING
#define ICON_SIZE 15.0
#define PLACE_WIDTH 23.0
#define PLACE_HEIGHT (2 * ICON_SIZE + 16)
#define WRITING_HEIGHT 26.0
#define ICON_ZOOM 4.0

enum {
  MAX_TITLE_LENGTH = 300,
  MAX_TEXT_LENGTH = 1200,
  MAX_PARAGRAPHS = 10,
  MAX_PIECES_OF_NOTES = 20,
  MAX_STEPS_LISTED = 19, /* The longest chain of a Tsu field. */
};

typedef struct {
  PgWorksheetBlock parent;
  PgPuzzle *puzzle;
  gboolean marked; /* Whether the board carries the marks of its solution. */
  GArray *lines;   /* PgWorksheetLines. */
  gboolean stacked;
  PgWorksheetBoard board;
} Item;

static void
add_title(Item *item, guint number)
{
  g_autofree char *title =
      pg_text_shorten(pg_puzzle_get_text(item->puzzle, PG_TEXT_TITLE), MAX_TITLE_LENGTH);

  if (*title == '\0')
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TITLE,
                           g_strdup_printf(_("Puzzle %s"), pg_numeral(number).text));
  else
    /* Translators: the number of a question on a worksheet, then its title. */
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TITLE,
                           g_strdup_printf(_("%s. %s"), pg_numeral(number).text, title));
}

static gboolean
fits_item(const PgPuzzle *puzzle, PgText which)
{
  return g_utf8_strlen(pg_puzzle_get_text(puzzle, which), -1) <= MAX_TEXT_LENGTH;
}

/* The last of the lines takes all the remaining paragraphs, so that the item fits a page. */
static void
add_paragraphs(Item *item, PgText which, PgWorksheetLineRole role)
{
  if (which == PG_TEXT_NOTES && !fits_item(item->puzzle, which))
    return;

  g_auto(GStrv) paragraphs =
      g_strsplit(pg_puzzle_get_text(item->puzzle, which), "\n", MAX_PARAGRAPHS);
  glong left = MAX_TEXT_LENGTH;

  for (guint i = 0; paragraphs[i] != NULL && left >= 0; i++) {
    if (*paragraphs[i] != '\0')
      pg_worksheet_lines_add(item->lines, role, pg_text_shorten(paragraphs[i], (int)left));
    left -= g_utf8_strlen(paragraphs[i], -1);
  }
}

/* The teacher's question need not be about the kind's own figure, so its blank names none. */
static void
add_question(Item *item)
{
  const PgWorksheetWords *words = pg_worksheet_get_words(item->puzzle->kind);

  if (words->ask != NULL)
    words->ask(item->puzzle, item->lines);
  else
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_BLANK,
                           g_strdup(_(item->puzzle->kind->steps_name)));
  if (item->puzzle->texts[PG_TEXT_QUESTION] == NULL)
    return;
  for (guint i = item->lines->len; i-- > 0;) {
    PgWorksheetLineRole role = g_array_index(item->lines, PgWorksheetLine, i).role;

    if (role == PG_WORKSHEET_QUESTION || role == PG_WORKSHEET_BLANK)
      g_array_remove_index(item->lines, i);
  }
  add_paragraphs(item, PG_TEXT_QUESTION, PG_WORKSHEET_QUESTION);
  /* Translators: before the line on which a student answers. */
  pg_worksheet_lines_add(item->lines, PG_WORKSHEET_BLANK, g_strdup(_("Answer:")));
}

static void
add_figures(Item *item, const PgAnswer *answer)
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
add_steps(Item *item, const PgTimeline *timeline)
{
  for (guint step = 1; step <= timeline->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);
    /* Steps that move nothing have no picture of their own, so their words say where they are. */
    g_autofree char *text =
        caption.report_figure != NULL && !item->puzzle->kind->steps_change_cells
            ? g_strdup_printf(C_("caption", "%s (%s)"), caption.text, caption.report_figure)
            : g_strdup(caption.text);
    PgWorksheetLine *line =
        pg_worksheet_lines_add(item->lines, PG_WORKSHEET_STEP,
                               g_strdup_printf(_("Step %s: %s"), pg_numeral(step).text, text));

    line->n_places = 1;
    line->places = g_malloc0(sizeof *line->places);
    line->places->upper = caption.icon;
  }
}

static void
add_solution(Item *item, GCancellable *cancellable)
{
  const PgPuzzle *puzzle = item->puzzle;
  g_autoptr(PgAnswer) answer = puzzle->kind->solve(puzzle, cancellable);
  g_autoptr(PgTimeline) timeline = NULL;

  if (answer == NULL)
    return;
  add_figures(item, answer);
  /* On a larger board the marks would be too small to read. */
  item->marked = puzzle->grid->width * puzzle->grid->height <= PG_MAX_VECTOR_CELLS;
  /* Where nothing moves, the marks on the drawing show every step. */
  if (!item->marked ||
      !(puzzle->kind->steps_change_cells || pg_worksheet_get_words(puzzle->kind)->lists_steps))
    return;
  timeline = puzzle->kind->explain(puzzle, cancellable);
  if (timeline != NULL && timeline->length <= MAX_STEPS_LISTED)
    add_steps(item, timeline);
}

/* The question names the mistake that the board shows, as its slide does. The key adds the result.
 */
static void
add_mistake(Item *item, const PgWorksheetEntry *entry)
{
  g_auto(PgStepSource) own = pg_find_plain_step_source(item->puzzle, &item->puzzle->show);
  g_autoptr(PgTimeline) timeline = NULL;

  /* The kind's own steps may be slow to find, and add nothing to the key. */
  if (own.explain != NULL)
    return;
  timeline = pg_worksheet_explain(entry, &item->puzzle->show);
  if (timeline == NULL || timeline->mistake.outcome == NULL)
    return;
  pg_worksheet_lines_add(item->lines, PG_WORKSHEET_ANSWER,
                         g_strdup_printf(_("Mistake: %s"), timeline->mistake.title));
  if (entry->is_key)
    pg_worksheet_lines_add(item->lines, PG_WORKSHEET_TEXT, g_strdup(timeline->mistake.outcome));
}

/* Notes that are too long for the item follow it, in pieces between which a page can turn. */
static void
add_long_notes(const PgWorksheetEntry *entry)
{
  const char *notes = pg_puzzle_get_text(entry->puzzle, PG_TEXT_NOTES);
  PgTextStyle style = {PG_WORKSHEET_TEXT_SIZE, .width = entry->room.width};

  for (int i = 0; notes != NULL && i < MAX_PIECES_OF_NOTES; i++) {
    g_autoptr(PgLayout) piece = pg_layout_fit_start(&notes, style, style.size, BOARD_HEIGHT);

    pg_worksheet_add_remark(entry, pango_layout_get_text(piece));
  }
  if (notes != NULL)
    pg_worksheet_add_remark(entry, _("The rest of this text is left out"));
}

/* The notes answer the teacher's question, so they follow it at once. */
static void
add_answer(Item *item, const PgWorksheetEntry *entry)
{
  const PgSearchLimits *limits = entry->limits;
  const PgWorksheetWords *words = pg_worksheet_get_words(item->puzzle->kind);
  gboolean has_question = item->puzzle->texts[PG_TEXT_QUESTION] != NULL;

  if (has_question) {
    add_paragraphs(item, PG_TEXT_QUESTION, PG_WORKSHEET_QUESTION);
    add_paragraphs(item, PG_TEXT_NOTES, PG_WORKSHEET_TEXT);
  }
  if (words->answer == NULL || !words->answer(item->puzzle, item->lines, limits))
    add_solution(item, limits->cancellable);
  add_mistake(item, entry);
  if (!has_question)
    add_paragraphs(item, PG_TEXT_NOTES, PG_WORKSHEET_TEXT);
}

/* Each function named put_ measures if `cr` is NULL, and paints too if not. It returns a height. */

static void
paint_icon(cairo_t *cr, const Item *item, PgSpot spot, double x, double y)
{
  if (spot.cell == PG_CELL_EMPTY)
    return;
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, 1 / ICON_ZOOM, 1 / ICON_ZOOM);
  pg_paint_icon(cr, item->puzzle->kind, spot, PG_PRINT_STYLE, ICON_SIZE * ICON_ZOOM);
  cairo_restore(cr);
}

static double
put_pieces(cairo_t *cr, const Item *item, const PgWorksheetLine *line, double x, double y,
           double width)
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
put_line(cairo_t *cr, const Item *item, const PgWorksheetLine *line, double x, double y,
         double width)
{
  double indent = ICON_SIZE + SPACING;

  switch (line->role) {
  case PG_WORKSHEET_TITLE:
    return pg_text_put(cr, line->text, (PgTextStyle){13, TRUE, .width = width}, x, y);
  case PG_WORKSHEET_QUESTION:
    return pg_text_put(cr, line->text, (PgTextStyle){11, .width = width}, x, y);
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
put_lines(cairo_t *cr, const Item *item, double x, double width)
{
  double y = 0;

  for (guint i = 0; i < item->lines->len; i++)
    y += put_line(cr, item, &g_array_index(item->lines, PgWorksheetLine, i), x, y, width) + SPACING;
  return y;
}

static void
lay_out(Item *item, PgSize room)
{
  double words;

  item->board =
      pg_worksheet_fit_board(item->puzzle, (PgSize){BOARD_WIDTH, BOARD_HEIGHT}, MAX_CELL_SIZE);
  item->stacked = item->board.cell_size < MIN_CELL_SIZE || room.width < 2 * BOARD_HEIGHT;
  if (!item->stacked) {
    words = put_lines(NULL, item, 0, room.width - BOARD_WIDTH - GUTTER);
    item->parent.size.height = fmax(words, item->board.size.height);
    item->stacked = words > room.height;
  }
  if (item->stacked) {
    words = put_lines(NULL, item, 0, room.width) + 2 * SPACING;
    item->board = pg_worksheet_fit_board(
        item->puzzle, (PgSize){room.width, fmax(room.height - words, BOARD_HEIGHT)}, MAX_CELL_SIZE);
    item->parent.size.height = words + item->board.size.height;
  }
}

static PgScene *
make_scene(const Item *item)
{
  const PgPuzzle *puzzle = item->puzzle;
  g_autoptr(PgTimeline) timeline = item->marked ? puzzle->kind->explain(puzzle, NULL) : NULL;

  return timeline != NULL ? pg_timeline_scene(timeline, 0, 1) : puzzle->kind->sketch(puzzle);
}

static void
paint_item(const PgWorksheetBlock *block, cairo_t *cr)
{
  const Item *item = (const Item *)block;
  const PgWorksheetLine *last = &g_array_index(item->lines, PgWorksheetLine, item->lines->len - 1);
  g_autoptr(PgScene) scene = make_scene(item);
  double left = item->stacked ? 0 : BOARD_WIDTH + GUTTER;
  double bottom = put_lines(cr, item, left, block->size.width - left);
  double spare = (item->stacked ? block->size.width : BOARD_WIDTH) - item->board.size.width;

  pg_worksheet_paint_board(cr, &item->board, item->puzzle, scene, spare / 2,
                           item->stacked ? bottom + 2 * SPACING : 0);
  if (item->stacked || last->role != PG_WORKSHEET_BLANK)
    return;
  /* What is left beside the board is room for working. */
  for (int i = 1; i <= (int)((block->size.height - bottom) / WRITING_HEIGHT); i++)
    pg_worksheet_paint_rule(cr, left, block->size.width, bottom - SPACING + i * WRITING_HEIGHT);
}

static void
clear_item(PgWorksheetBlock *block)
{
  pg_puzzle_unref(((Item *)block)->puzzle);
  g_array_unref(((Item *)block)->lines);
}

void
pg_worksheet_add_item(const PgWorksheetEntry *entry)
{
  static const PgWorksheetBlockClass class = {paint_item, clear_item};
  Item *item = pg_worksheet_add_block(entry, sizeof(Item), &class);

  item->puzzle = pg_puzzle_ref(entry->puzzle);
  item->lines = pg_worksheet_lines_new();
  add_title(item, entry->number);
  if (entry->is_key) {
    add_answer(item, entry);
  } else {
    /* The usual question asks for the right answer, which a mistake has no part in. */
    if (item->puzzle->texts[PG_TEXT_QUESTION] != NULL)
      add_mistake(item, entry);
    add_question(item);
  }
  lay_out(item, entry->room);
  if (entry->is_key && !fits_item(item->puzzle, PG_TEXT_NOTES))
    add_long_notes(entry);
}
