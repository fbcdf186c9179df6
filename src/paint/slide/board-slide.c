/* A slide of a board has a heading and a foot, and one of three arrangements between them: the
 * board beside its question, the board beside its code, or two searches side by side. Notes that
 * are too long for these go on beside the board, on further pages. */
#include "base/words.h"
#include "paint/art.h"
#include "paint/slide/board.h"
#include "paint/slide/code.h"
#include "paint/slide/queue.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LEFT = PG_SLIDE_MARGIN,
  WIDTH = PG_SLIDE_WIDTH - 2 * PG_SLIDE_MARGIN,
  GAP = 16,
  PADDING = 12,
  SMALL = PG_SLIDE_MIN_TEXT_SIZE,
  NOTES_SIZE = 22,
  LINE_HEIGHT = 27, /* A line of the least size is this high in Korean or Japanese. */

  TOP = 14,
  TITLE_HEIGHT = 42,
  MAX_STEPS_TITLE_WIDTH = 480,
  FOOT = 506,
  FOOT_HEIGHT = 2 * LINE_HEIGHT + 2,
  BODY_BOTTOM = FOOT - 4,
  POSITION_WIDTH = 216,

  MIN_ASIDE_WIDTH = 330,
  MAX_ASIDE_WIDTH = 500,
  CODE_WIDTH = 590,
};

static const char *
get_text(const PgSlideValues *values, PgText which)
{
  return pg_puzzle_get_text(values->puzzle, which);
}

static PgScene *
make_scene(const PgSlideValues *values, const PgTimeline *timeline)
{
  if (timeline == NULL || (values->stop.step == 0 && !values->stop.answered))
    return values->puzzle->kind->sketch(values->puzzle);
  return pg_timeline_scene(timeline, values->stop.step, 1);
}

/* Adds `text` at the top of `box`, and returns its height. */
static double
add_fitted(PgSlide *slide, const char *text, PgTextStyle style, PgBox box)
{
  style.width = box.width;

  g_autoptr(PgLayout) layout = pg_layout_fit(text, style, SMALL, box.height);

  return pg_slide_add_text(slide, layout, style.color, box.x, box.y);
}

static void
take_from_top(PgBox *box, double height, double gap)
{
  height += height > 0 ? gap : 0;
  box->y += height;
  box->height -= height;
}

/* Returns the width that the name takes at the right of `row`. */
static double
add_steps_title(PgSlide *slide, const PgSlideValues *values, PgBox row)
{
  gboolean is_mistake = values->timeline != NULL && values->timeline->mistake.title != NULL;
  PgColor color = is_mistake ? slide->colors.wrong : slide->colors.accent;
  PgTextStyle style = {.size = SMALL, .bold = TRUE, .color = color};
  double width =
      fmin(pg_text_measure(values->steps_title, &style).width + 1, MAX_STEPS_TITLE_WIDTH);
  PgBox pill = {row.x + row.width - width - 2 * PADDING, row.y + 6, width + 2 * PADDING,
                row.height - 12};

  if (values->steps_title == NULL)
    return 0;
  pg_slide_add_plate(slide, pill, pill.height / 2, pg_color_mix(slide->colors.paper, color, 0.12));
  pg_slide_add_label(slide, values->steps_title, style,
                     (PgBox){pill.x + PADDING, pill.y, width, pill.height}, 0);
  return pill.width + GAP;
}

/* Returns the room between the heading and the foot. A hidden title keeps its room. */
static PgBox
add_heading(PgSlide *slide, const PgSlideValues *values)
{
  PgBox row = {LEFT, TOP, WIDTH, TITLE_HEIGHT};
  g_autofree char *fallback = g_strdup_printf(_("Puzzle %s"), pg_numeral(values->number).text);
  /* Translators: the number of the puzzle in view, then of all puzzles. */
  g_autofree char *place = g_strdup_printf(_("%s / %s"), pg_numeral(values->number).text,
                                           pg_numeral(values->count).text);
  const char *title = get_text(values, PG_TEXT_TITLE);

  if (values->number > 0 && values->count > 1)
    row.width -=
        GAP + pg_slide_add_label(slide, place,
                                 (PgTextStyle){.size = SMALL, .color = slide->colors.dim}, row, 1);
  row.width -= add_steps_title(slide, values, row);
  if (*title == '\0' && values->number > 0)
    title = fallback;

  PgTextStyle style = {.size = 30, .bold = TRUE, .width = row.width};
  g_autoptr(PgLayout) layout = pg_layout_fit(title, style, 22, 46);

  /* A title that is too long for one line gets two. */
  if (!g_str_equal(pango_layout_get_text(layout), title)) {
    g_object_unref(layout);
    layout = pg_layout_fit(title, style, 20, 60);
  }

  double height = pg_layout_measure(layout).height;

  row.height = fmax(row.height, height);
  if (!values->hides_title)
    pg_slide_add_text(slide, layout, slide->colors.ink, LEFT, TOP + (row.height - height) / 2);
  return (PgBox){LEFT, TOP + row.height + 2, WIDTH, BODY_BOTTOM - TOP - row.height - 2};
}

static gboolean
has_task(const PgPuzzle *puzzle)
{
  return puzzle->kind->art->has_task != NULL && puzzle->kind->art->has_task(puzzle);
}

/* A question that would be cut in `box` gets twice its height, in the least size. */
static double
add_question(PgSlide *slide, const PgSlideValues *values, double size, PgBox box)
{
  const char *question = get_text(values, PG_TEXT_QUESTION);
  g_autofree char *task = pg_describe_task(values->puzzle);
  const char *text = *question != '\0' ? question : task != NULL ? task : "";
  PgTextStyle style = {.size = size, .width = box.width};
  g_autoptr(PgLayout) layout = pg_layout_fit(text, style, SMALL, box.height);

  if (!g_str_equal(pango_layout_get_text(layout), text)) {
    g_object_unref(layout);
    style.size = SMALL;
    layout = pg_layout_fit(text, style, SMALL, 2 * box.height);
  }
  return pg_slide_add_text(slide, layout, slide->colors.ink, box.x, box.y);
}

/* A task with many pieces gets smaller ones, and is cut off if even those do not fit. */
static double
add_task(PgSlide *slide, const PgPuzzle *puzzle, PgBox box)
{
  PgTextStyle words = {.size = 24, .width = box.width};
  double height;

  while ((height = puzzle->kind->art->put_task(NULL, puzzle, &words, slide->style, 0, 0)) >
             box.height &&
         words.size > SMALL)
    words.size -= 2;
  box.height = fmin(box.height, height);
  pg_slide_add(slide, (PgPart){
                          .type = PG_PART_TASK,
                          .box = box,
                          .color = slide->colors.ink,
                          .size = words.size,
                          .puzzle = pg_puzzle_ref(puzzle),
                      });
  return box.height;
}

static void
add_caption(PgSlide *slide, const PgTimeline *timeline, guint step, PgTextStyle style, PgBox box)
{
  if (timeline == NULL || step == 0)
    return;

  g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);
  PgTextStyle figure = {.size = style.size, .bold = TRUE, .color = slide->colors.accent};
  double figure_width = caption.figure != NULL ? pg_text_measure(caption.figure, &figure).width : 0;

  style.width = box.width - (figure_width > 0 ? figure_width + GAP : 0);

  g_autoptr(PgLayout) layout = pg_layout_fit(caption.text, style, SMALL, box.height);
  PgSize size = pg_layout_measure(layout);
  double y = box.y + (box.height - size.height) / 2;

  pg_slide_add_text(slide, layout, slide->colors.ink, box.x, y);
  pg_slide_add_label(slide, caption.figure, figure,
                     (PgBox){box.x + size.width + GAP, box.y, figure_width + 1, box.height}, 0);
}

/* The number of steps would give the answer away. */
static void
add_position(PgSlide *slide, const PgSlideValues *values, PgBox box)
{
  PgNumeral step = pg_numeral(values->stop.step);
  g_autofree char *text = NULL;

  if (values->timeline == NULL)
    text = g_strdup(_("Solving…"));
  else if (values->timeline->length == 0 && values->stop.answered)
    return;
  else if (values->stop.answered)
    text =
        g_strdup_printf(_("Step %s of %s"), step.text, pg_numeral(values->timeline->length).text);
  else
    text = g_strdup_printf(_("Step %s"), step.text);
  pg_slide_add_label(slide, text, (PgTextStyle){.size = SMALL, .color = slide->colors.dim}, box, 1);
}

/* Where the body has no room for the headline of the answer, it stands above the position. */
static void
add_foot(PgSlide *slide, const PgSlideValues *values, gboolean with_headline)
{
  PgBox box = {LEFT + WIDTH - POSITION_WIDTH, FOOT, POSITION_WIDTH, FOOT_HEIGHT};

  if (with_headline) {
    PgTextStyle style = {.size = 28, .bold = TRUE, .color = slide->colors.accent};

    while (style.size > SMALL && pg_text_measure(values->answer, &style).width > box.width)
      style.size -= 2;
    if (values->stop.answered)
      pg_slide_add_label(slide, values->answer, style, (PgBox){box.x, box.y, box.width, 32}, 1);
    take_from_top(&box, 32, 0);
  }
  add_position(slide, values, box);
}

/* The card holds what comes with the answer. It has as many texts as are not empty. */
typedef struct {
  PangoLayout *texts[3];
  double height;
  const char *notes_left;
} Card;

static void
clear_card(Card *card)
{
  for (gsize i = 0; i < G_N_ELEMENTS(card->texts); i++)
    g_clear_object(&card->texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Card, clear_card)

/* Notes that must go on anyway gain nothing from the least size. If only a line or two of them
 * would fit, they stay together on the next page, and the result is NULL. */
static PangoLayout *
lay_out_start(const char **text, PgTextStyle style, double height, gboolean goes_on)
{
  const char *whole = *text;
  PangoLayout *layout = pg_layout_fit_start(text, style, SMALL, height);

  if (*text == NULL || !goes_on)
    return layout;
  g_object_unref(layout);
  *text = whole;
  return height >= 3 * LINE_HEIGHT ? pg_layout_fit_start(text, style, NOTES_SIZE, height) : NULL;
}

static Card
lay_out_card(const PgSlideValues *values, gboolean with_headline, double size, PgSize room)
{
  const PgTimeline *timeline = values->timeline;
  const char *texts[] = {
      with_headline ? values->answer : NULL,
      timeline != NULL ? timeline->mistake.outcome : NULL,
      values->hides_notes ? NULL : get_text(values, PG_TEXT_NOTES),
  };
  const double sizes[] = {40, fmin(size, 20), size};
  const double heights[] = {60, 4 * LINE_HEIGHT, room.height};
  Card card = {0};

  if (!values->stop.answered)
    return card;
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    PgTextStyle style = {.size = sizes[i], .bold = i < 2, .width = room.width - 2 * GAP};
    double left = room.height - 2 * PADDING - card.height;

    if (texts[i] == NULL || *texts[i] == '\0' || left < LINE_HEIGHT)
      continue;
    card.texts[i] = lay_out_start(&texts[i], style, fmin(left, heights[i]), i == 2);
    if (card.texts[i] != NULL)
      card.height += pg_layout_measure(card.texts[i]).height + 4;
  }
  card.height += card.height > 0 ? 2 * PADDING - 4 : 0;
  card.notes_left = texts[2] != NULL && *texts[2] != '\0' ? texts[2] : NULL;
  return card;
}

static void
add_card(PgSlide *slide, const Card *card, double x, double y, double width)
{
  const PgSlideColors *colors = &slide->colors;
  const PgColor inks[] = {colors->accent, colors->wrong, colors->ink};

  slide->notes_left = card->notes_left;
  if (card->height == 0)
    return;
  pg_slide_add_plate(slide, (PgBox){x, y, width, card->height}, 12,
                     pg_color_mix(colors->paper, colors->accent, 0.1));
  y += PADDING;
  for (gsize i = 0; i < G_N_ELEMENTS(card->texts); i++) {
    if (card->texts[i] != NULL)
      y += pg_slide_add_text(slide, card->texts[i], inks[i], x + GAP, y) + 4;
  }
}

static void
add_main_board(PgSlide *slide, const PgSlideValues *values, PgBox room, guint legend_rows)
{
  g_autoptr(PgScene) scene =
      values->scene != NULL ? pg_scene_ref(values->scene) : make_scene(values, values->timeline);

  room.height -= legend_rows * PG_LEGEND_ROW_HEIGHT + 4;
  slide->board = pg_slide_add_board(slide, values, scene, room, TRUE);
  room.y = slide->board.box.y + slide->board.box.height + 8;
  pg_slide_add_legend(slide, values, scene, room, legend_rows);
}

/* Why a task's steps cannot be shown, for instance that it has no solution, is a part of its
 * answer. A mistake's advice may likewise answer the teacher's own question. */
static const char *
get_remark(const PgSlideValues *values)
{
  if (values->timeline != NULL && values->timeline->mistake.advice != NULL)
    return values->stop.answered || *get_text(values, PG_TEXT_QUESTION) == '\0'
               ? values->timeline->mistake.advice
               : NULL;
  /* A lesson that shows the algorithm need not say on each other kind of puzzle that it has none.
   */
  if (values->puzzle->kind->trace == NULL)
    return NULL;
  return values->stop.answered || !pg_is_answered_in_design(values->puzzle)
             ? values->fallback_reason
             : NULL;
}

static void
arrange_plain(PgSlide *slide, const PgSlideValues *values, PgBox body)
{
  const PgGrid *grid = values->puzzle->grid;
  const PgTimeline *timeline = values->timeline;
  double width = CLAMP(WIDTH - 2 * GAP - body.height * grid->width / grid->height, MIN_ASIDE_WIDTH,
                       MAX_ASIDE_WIDTH);
  PgBox aside = {LEFT + WIDTH - width, body.y + GAP, width, body.height - GAP};
  const char *remark = get_remark(values);
  gboolean with_task = has_task(values->puzzle);
  PgBox part = aside;

  /* A task of the puzzle's own says what is asked, unless the teacher asks something else. */
  part.height = aside.height * (remark != NULL || with_task ? 0.27 : 0.38);
  if (!with_task || *get_text(values, PG_TEXT_QUESTION) != '\0')
    take_from_top(&aside, add_question(slide, values, 28, part), GAP);
  part = aside;
  part.height = *get_text(values, PG_TEXT_NOTES) != '\0' ? aside.height / 2 : aside.height - 90;
  if (with_task)
    take_from_top(&aside, add_task(slide, values->puzzle, part), GAP);
  part = aside;
  part.height = fmin(aside.height, 4 * LINE_HEIGHT);

  g_auto(Card) card = lay_out_card(values, TRUE, 24, (PgSize){aside.width, aside.height});

  /* The remark makes way for the answer if there is no room for both. */
  if (card.height + part.height + GAP <= aside.height)
    take_from_top(
        &aside,
        add_fitted(slide, remark, (PgTextStyle){.size = 20, .color = slide->colors.dim}, part),
        GAP);
  body.width -= width + GAP;
  add_main_board(slide, values, body, 1);
  add_caption(slide, timeline, values->stop.step, (PgTextStyle){.size = 26, .bold = TRUE},
              (PgBox){LEFT, FOOT, WIDTH - POSITION_WIDTH - GAP, FOOT_HEIGHT});
  add_card(slide, &card, aside.x, aside.y, aside.width);
  add_foot(slide, values, FALSE);
}

/* Returns the room under the variables and the queue. */
static PgBox
add_state(PgSlide *slide, const PgSlideValues *values, const PgTraceState *state, PgBox column)
{
  const PgTrace *trace = pg_trace_of(values->timeline);
  g_autofree char *heading = pg_trace_describe_queue(trace, values->stop.step);
  PgBox row;

  take_from_top(&column, pg_slide_add_variables(slide, values->puzzle->grid, state, column), 0);
  row = (PgBox){column.x, column.y, column.width, PG_QUEUE_ROW_HEIGHT - 2};
  pg_slide_add_label(slide, heading,
                     (PgTextStyle){.size = SMALL, .bold = TRUE, .color = slide->colors.accent}, row,
                     0);
  row.y += row.height;
  pg_slide_add_queue(slide, trace, state, row);
  take_from_top(&column, 2 * row.height, 4);
  return column;
}

/* The card takes its room from the code, but leaves the lit line and any mistake with its fix. At
 * the end it may take all of it, and that of the queue as well. */
static void
add_algorithm(PgSlide *slide, const PgSlideValues *values, PgBox column)
{
  PgTraceState state =
      pg_trace_inspect(pg_trace_of(values->timeline), values->stop.step, values->language);
  PgSize room = {column.width, column.height};
  g_auto(Card) card = lay_out_card(values, FALSE, SMALL, room);
  gboolean is_over = values->stop.step == values->timeline->length;

  if (!is_over || card.height < column.height - 5 * LINE_HEIGHT) {
    column = add_state(slide, values, &state, column);
    room.height = column.height;
    if (!is_over || values->timeline->mistake.title != NULL)
      room.height = fmin(room.height, fmax(room.height - pg_slide_measure_code(state.listing) - 8,
                                           2 * (LINE_HEIGHT + PADDING)));
    clear_card(&card);
    card = lay_out_card(values, FALSE, 20, room);
    column.height -= card.height > 0 ? card.height + 8 : 0;
    pg_slide_add_code(slide, &state, column);
  }
  add_card(slide, &card, column.x, BODY_BOTTOM - card.height, column.width);
}

static void
arrange_with_code(PgSlide *slide, const PgSlideValues *values, PgBox body)
{
  add_main_board(slide, values, (PgBox){LEFT, body.y, WIDTH - CODE_WIDTH - GAP, body.height}, 3);
  add_caption(slide, values->timeline, values->stop.step, (PgTextStyle){.size = 20},
              (PgBox){LEFT, FOOT, WIDTH - POSITION_WIDTH - GAP, FOOT_HEIGHT});
  if (values->timeline != NULL)
    add_algorithm(slide, values,
                  (PgBox){LEFT + WIDTH - CODE_WIDTH, body.y, CODE_WIDTH, body.height});
  add_foot(slide, values, TRUE);
}

/* `trace` is NULL while it is awaited. */
static PgBoardPlace
add_search(PgSlide *slide, const PgSlideValues *values, const PgTrace *trace, PgSearchOrder order,
           PgBox half)
{
  g_autoptr(PgScene) scene = make_scene(values, trace != NULL ? &trace->timeline : NULL);
  PgTextStyle style = {.size = 22, .bold = TRUE, .color = slide->colors.ink};
  PgBox row = {half.x, half.y, half.width, 30};
  double width = pg_slide_measure_queue(values->puzzle->grid);

  pg_slide_add_label(slide, pg_search_get_words(order).title, style, row, 0);
  take_from_top(&half, row.height, 2);
  if (trace != NULL) {
    PgTraceState state = pg_trace_inspect(trace, values->stop.step, values->language);
    g_autofree char *heading = pg_trace_describe_queue(trace, values->stop.step);

    style = (PgTextStyle){.size = SMALL, .bold = TRUE, .color = slide->colors.accent};
    pg_slide_add_label(slide, heading, style, row, 1);
    pg_slide_add_queue(slide, trace, &state,
                       (PgBox){half.x + half.width - width, half.y, width, half.height});
  }
  half.width -= width + 8;
  return pg_slide_add_board(slide, values, scene, half, order == PG_SEARCH_BREADTH);
}

/* The card takes the room of the legend, and then some of that of the boards. */
static void
arrange_side_by_side(PgSlide *slide, const PgSlideValues *values, PgBox body)
{
  const PgTrace *traces[] = {pg_trace_of(values->timeline), NULL};
  PgBox foot = {LEFT, FOOT, WIDTH - POSITION_WIDTH - GAP, FOOT_HEIGHT};
  g_auto(Card) card = lay_out_card(values, FALSE, SMALL, (PgSize){foot.width, body.height / 3});
  double card_top = FOOT + FOOT_HEIGHT - card.height;
  PgBox half = {LEFT, body.y, (WIDTH - 3 * GAP) / 2.0,
                fmin(BODY_BOTTOM, card_top) - FOOT_HEIGHT - body.y};

  traces[1] = traces[0] != NULL ? traces[0]->beside : NULL;
  for (PgSearchOrder order = PG_SEARCH_BREADTH; order <= PG_SEARCH_DEPTH; order++) {
    PgBoardPlace place = add_search(slide, values, traces[order], order, half);

    if (order == PG_SEARCH_BREADTH)
      slide->board = place;
    if (traces[order] != NULL)
      add_caption(slide, &traces[order]->timeline, values->stop.step, (PgTextStyle){.size = SMALL},
                  (PgBox){half.x, half.y + half.height, half.width, FOOT_HEIGHT});
    half.x += half.width + 3 * GAP;
  }
  foot.y += (FOOT_HEIGHT - PG_LEGEND_ROW_HEIGHT) / 2.0;
  if (traces[0] != NULL && card.height == 0)
    pg_slide_add_legend(slide, values, NULL, foot, 1);
  add_card(slide, &card, LEFT, card_top, foot.width);
  add_foot(slide, values, TRUE);
}

static PgSlide *
lay_out_stop(const PgSlideValues *values)
{
  PgSlide *slide = pg_slide_new_blank(values->style);
  const PgTrace *trace = pg_trace_of(values->timeline);
  PgBox body = add_heading(slide, values);

  if (trace == NULL && (values->timeline != NULL || !values->awaits_trace)) {
    arrange_plain(slide, values, body);
    return slide;
  }
  take_from_top(&body,
                add_question(slide, values, 22, (PgBox){LEFT, body.y, WIDTH, 2 * LINE_HEIGHT}), 8);
  if (trace != NULL ? trace->beside != NULL : values->awaited_order == PG_SEARCH_BOTH)
    arrange_side_by_side(slide, values, body);
  else
    arrange_with_code(slide, values, body);
  return slide;
}

static Card
lay_out_further_notes(const char *notes, PgBox body)
{
  PgTextStyle style = {.size = 24, .width = CODE_WIDTH - 2 * GAP};
  Card card = {.notes_left = notes};

  card.texts[2] =
      pg_layout_fit_start(&card.notes_left, style, NOTES_SIZE, body.height - 4 * PADDING);
  card.height = pg_layout_measure(card.texts[2]).height + 2 * PADDING;
  return card;
}

/* Returns the further page that `values` asks for, or else the last, with its number in `page`. */
static PgSlide *
lay_out_notes_page(const PgSlideValues *values, const char *notes, guint *page)
{
  PgSlide *slide = pg_slide_new_blank(values->style);
  PgBox body = add_heading(slide, values);
  PgBox room = {LEFT, body.y, WIDTH - CODE_WIDTH - GAP, body.height};
  const PgTrace *trace = pg_trace_of(values->timeline);
  g_auto(Card) card = {.notes_left = notes};

  for (*page = 0;
       card.notes_left != NULL && *page < MIN(values->stop.notes_page, PG_TEXT_SLIDE_MAX_PAGES);
       ++*page) {
    clear_card(&card);
    card = lay_out_further_notes(card.notes_left, body);
  }
  /* Of two searches, only the first has room here. */
  if (trace != NULL && trace->beside != NULL) {
    pg_slide_add_label(slide, pg_search_get_words(trace->order).title,
                       (PgTextStyle){.size = 22, .bold = TRUE, .color = slide->colors.ink},
                       (PgBox){room.x, room.y, room.width, 30}, 0);
    take_from_top(&room, 30, 2);
  }
  add_main_board(slide, values, room, 3);
  add_card(slide, &card, LEFT + WIDTH - CODE_WIDTH, body.y + GAP, CODE_WIDTH);
  if (card.notes_left != NULL && *page == PG_TEXT_SLIDE_MAX_PAGES)
    pg_slide_add_label(slide, _("The rest of this text is left out"),
                       (PgTextStyle){.size = SMALL, .color = slide->colors.dim},
                       (PgBox){LEFT, FOOT, WIDTH - POSITION_WIDTH - GAP, FOOT_HEIGHT}, 1);
  add_foot(slide, values, TRUE);
  return slide;
}

PgSlide *
pg_slide_new(const PgSlideValues *values)
{
  if (pg_puzzle_is_slide(values->puzzle))
    return pg_text_slide_new(get_text(values, PG_TEXT_TITLE), get_text(values, PG_TEXT_BODY),
                             values->stop.step, values->style);

  g_autoptr(PgSlide) slide = lay_out_stop(values);

  if (values->stop.notes_page == 0 || slide->notes_left == NULL)
    return g_steal_pointer(&slide);
  return lay_out_notes_page(values, slide->notes_left, &(guint){0});
}

guint
pg_slide_count_notes_pages(const PgSlideValues *values)
{
  PgSlideValues last = *values;
  guint count = 0;

  if (pg_puzzle_is_slide(values->puzzle) || *get_text(values, PG_TEXT_NOTES) == '\0')
    return 0;

  g_autoptr(PgSlide) slide = lay_out_stop(values);

  last.stop.notes_page = G_MAXUINT;
  if (slide->notes_left != NULL)
    pg_slide_free(lay_out_notes_page(&last, slide->notes_left, &count));
  return count;
}
