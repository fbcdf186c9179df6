/* Turns a request for pictures into pages. In this order, the file has the texts around a board,
 * the layout, the painting, and pg_pictures_plan(), which collects the boards and their steps. */
#include "export/plan.h"

#include "base/error.h"
#include "base/words.h"
#include "export/board.h"
#include "paint/annotations.h"
#include "paint/art.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_TITLE_CHARACTERS = 300,
  MARGIN = 20,
  TEXT_GAP = 10,
  MIN_PANEL_WIDTH = 200,
  /* A long title may widen a single panel up to this width. */
  MAX_TITLE_WIDTH = 640,
  /* Text grows with a board that is larger than this. */
  PLAIN_BOARD_SIDE = 800,
  MIN_BOARD_SIDE = 128,
  MAX_CHOSEN_CELL_SIZE = 48,
  MIN_CHOSEN_CELL_SIZE = 16,
  /* Cells shrink to keep all boards within these many pixels, so that an export takes seconds. */
  SHEET_PIXELS = 40 * 1000 * 1000,
  EXPORT_PIXELS = 200 * 1000 * 1000,
  /* If all the boards together have more cells than this, they become images. */
  MAX_VECTOR_CELLS_IN_ALL = 16 * PG_MAX_VECTOR_CELLS,
};

typedef enum {
  ROLE_OVERLINE,
  ROLE_TITLE,
  ROLE_TASK,
  ROLE_POSITION,
  ROLE_CAPTION,
} Role;

const char *const pg_picture_extensions[] = {"png", "svg", "pdf", "gif", NULL};

guint
pg_plan_find_series(const PgPlan *plan, guint panel)
{
  guint index = 0;

  while (index + 1 < plan->series->len && pg_plan_get_series(plan, index + 1)->first_panel <= panel)
    index++;
  return index;
}

static PgTextStyle
text_style(const PgPlan *plan, const PgSeries *series, Role role)
{
  static const double sizes[] = {13, 20, 16, 13, 16};
  gboolean dark = (plan->style & PG_STYLE_DARK) != 0;
  gboolean dim = role == ROLE_OVERLINE || role == ROLE_POSITION;
  gboolean in_heading = role == ROLE_OVERLINE || role == ROLE_TITLE || role == ROLE_TASK;
  PgColor ink = dark ? PG_WHITE : 0x1e1e1e;

  return (PgTextStyle){
      .size = sizes[role] * series->text_scale,
      .bold = role == ROLE_TITLE,
      .centered = !in_heading || series->columns == 1,
      .color = dim ? pg_color_mix(ink, 0x808080, 0.6) : ink,
      .width = in_heading ? series->size.width - 2 * series->margin : series->panel.width,
  };
}

static gboolean
has_task(const PgPlan *plan, const PgSeries *series)
{
  const PgArt *art = series->puzzle->kind->art;

  return (plan->task || (art->needs_task && !plan->bare)) && art->has_task != NULL &&
         art->has_task(series->puzzle);
}

/* Each put_ function paints, or only measures if `cr` is NULL, and returns a height. */
static double
put_heading(cairo_t *cr, const PgPlan *plan, const PgSeries *series, double x, double y)
{
  double height = pg_text_put(cr, series->overline, text_style(plan, series, ROLE_OVERLINE), x, y);

  height += pg_text_put(cr, series->title, text_style(plan, series, ROLE_TITLE), x, y + height);
  if (has_task(plan, series)) {
    PgTextStyle words = text_style(plan, series, ROLE_TASK);

    height += series->puzzle->kind->art->put_task(cr, series->puzzle, &words, plan->style, x,
                                                  y + ceil(height));
  }
  return height > 0 ? ceil(height + TEXT_GAP * series->text_scale) : 0;
}

static char *
describe_step(const PgTimeline *timeline, guint step)
{
  g_auto(PgCaption) caption = {0};

  if (step == 0)
    return g_strdup(_("The start"));
  caption = pg_timeline_describe(timeline, step);
  if (caption.figure == NULL)
    return g_strdup(caption.text);
  /* Translators: what a step does and what it yields, as in "4 red (+40)". */
  return g_strdup_printf(C_("caption", "%s (%s)"), caption.text, caption.figure);
}

static gboolean
has_captions(const PgPlan *plan, const PgSeries *series)
{
  return !plan->bare && series->timeline != NULL;
}

/* Returns a caption for the rings that mark what pops next, or NULL if the picture has none. */
static char *
describe_next(const PgTimeline *timeline, guint step)
{
  g_auto(PgCaption) caption = {0};

  if (!timeline->looks_ahead || step > 0 || timeline->length == 0)
    return NULL;
  caption = pg_timeline_describe(timeline, step + 1);
  /* Translators: %s is what pops in the following step, such as "4 red". */
  return g_strdup_printf(_("Next: %s"), caption.text);
}

static double
put_caption(cairo_t *cr, const PgPlan *plan, const PgSeries *series, guint step, double phase,
            double x, double y)
{
  if (!has_captions(plan, series))
    return 0;

  g_autofree char *position = g_strdup_printf(_("Step %s of %s"), pg_numeral(step).text,
                                              pg_numeral(series->timeline->length).text);
  g_autofree char *text = describe_step(series->timeline, step);
  g_autofree char *next = phase >= 1 ? describe_next(series->timeline, step) : NULL;
  double height = TEXT_GAP * series->text_scale;

  height += pg_text_put(cr, position, text_style(plan, series, ROLE_POSITION), x, y + height);
  height += pg_text_put(cr, text, text_style(plan, series, ROLE_CAPTION), x, y + height);
  height += pg_text_put(cr, next, text_style(plan, series, ROLE_POSITION), x, y + height);
  return ceil(height);
}

static int
long_side(const PgSeries *series)
{
  return MAX(series->puzzle->grid->width, series->puzzle->grid->height);
}

static double
count_cells(const PgSeries *series)
{
  return (double)series->puzzle->grid->width * series->puzzle->grid->height;
}

static double
snap(double cell_size)
{
  return cell_size >= 1 ? floor(cell_size) : cell_size;
}

/* Chooses cells that are large enough to read, and smaller only as far as a large board needs. */
static double
choose_cell_size(const PgPlan *plan, const PgSeries *series)
{
  double usual_side = plan->format == PG_PICTURE_GIF ? 640 : 1200;
  double greatest_side = plan->format == PG_PICTURE_GIF ? 1200 : 4800;
  double size = CLAMP(usual_side / long_side(series), MIN_CHOSEN_CELL_SIZE, MAX_CHOSEN_CELL_SIZE);

  return snap(fmin(size, greatest_side / long_side(series)));
}

/* Decides how large cells are, and whether they are vector art or pixels. */
static void
size_cells(const PgPlan *plan, int cell_size)
{
  gboolean is_vector = plan->format == PG_PICTURE_SVG || plan->format == PG_PICTURE_PDF;
  double all_cells = 0;
  double all_pixels = 0;
  double shrink;

  for (guint i = 0; i < plan->series->len; i++) {
    PgSeries *series = pg_plan_get_series(plan, i);

    series->cell_size = cell_size > 0 ? cell_size : choose_cell_size(plan, series);
    all_cells += count_cells(series) * series->count;
    all_pixels += count_cells(series) * series->count * series->cell_size * series->cell_size;
  }
  shrink = fmin(1, sqrt((plan->is_sheet ? SHEET_PIXELS : EXPORT_PIXELS) / all_pixels));

  for (guint i = 0; i < plan->series->len; i++) {
    PgSeries *series = pg_plan_get_series(plan, i);
    double least = fmin(series->cell_size, (double)MIN_BOARD_SIDE / long_side(series));

    series->pixels = cell_size > 0 ? cell_size : snap(fmax(series->cell_size * shrink, least));
    /* A page of a PDF keeps its size, and only its image gets coarser. */
    if (plan->format != PG_PICTURE_PDF)
      series->cell_size = series->pixels;
    if (is_vector && count_cells(series) <= PG_MAX_VECTOR_CELLS &&
        all_cells <= MAX_VECTOR_CELLS_IN_ALL)
      series->pixels = 0;
  }
}

/* The panels stand in one row if that fits in a picture, and otherwise in about a square. */
static guint
choose_columns(const PgSeries *series)
{
  double pitch = series->panel.width + series->margin;
  double fitting = floor((PG_MAX_EXPORT_SIDE - series->margin) / pitch);
  double square = ceil(sqrt(series->count * (series->board.height + 4 * series->margin) / pitch));

  return series->count <= fitting ? series->count : (guint)fmax(1, fmin(square, fitting));
}

static void
lay_out_series(const PgPlan *plan, PgSeries *series)
{
  const PgGrid *grid = series->puzzle->grid;
  guint shown = plan->is_sheet ? series->count : 1;
  gboolean has_text = series->title != NULL || has_task(plan, series) || has_captions(plan, series);
  double caption_height = 0;
  guint rows;

  series->board =
      (PgSize){ceil(grid->width * series->cell_size), ceil(grid->height * series->cell_size)};
  series->text_scale = fmax(1, fmax(series->board.width, series->board.height) / PLAIN_BOARD_SIDE);
  if (has_text || (plan->is_sheet && plan->n_panels > 1))
    series->margin = round(MARGIN * series->text_scale);

  series->panel = series->board;
  if (has_text) {
    PgTextStyle unwrapped = text_style(plan, series, ROLE_TITLE);
    double wanted = MIN_PANEL_WIDTH * series->text_scale;

    unwrapped.width = 0;
    if (shown == 1)
      wanted = CLAMP(pg_text_measure(series->title, &unwrapped).width + 1, wanted,
                     MAX_TITLE_WIDTH * series->text_scale);
    series->panel.width = fmax(series->board.width, ceil(wanted));
  }
  for (guint i = 0; i < series->count; i++)
    caption_height =
        fmax(caption_height, put_caption(NULL, plan, series, series->first_step + i, 1, 0, 0));
  series->panel.height += caption_height;

  series->columns = shown > 1 ? choose_columns(series) : 1;
  rows = (shown + series->columns - 1) / series->columns;
  series->size.width = series->margin + series->columns * (series->panel.width + series->margin);
  series->heading_height = put_heading(NULL, plan, series, 0, 0);
  series->size.height =
      series->margin + series->heading_height + rows * (series->panel.height + series->margin);
}

/* Places the series in rows, on a sheet that is somewhat wider than it is high. */
static void
arrange_on_sheet(const PgPlan *plan)
{
  double area = 0;
  double x = 0;
  double y = 0;
  double bottom = 0;
  double width;

  for (guint i = 0; i < plan->series->len; i++)
    area += pg_plan_get_series(plan, i)->size.width * pg_plan_get_series(plan, i)->size.height;
  width = fmin(1.5 * sqrt(area), PG_MAX_EXPORT_SIDE);

  for (guint i = 0; i < plan->series->len; i++) {
    PgSeries *series = pg_plan_get_series(plan, i);

    if (x + series->size.width > width) {
      x = 0;
      y = bottom;
    }
    series->x = x;
    series->y = y;
    x += series->size.width;
    bottom = fmax(bottom, y + series->size.height);
  }
}

/* Fills in every size and place. `cell_size` is the request's. */
static void
lay_out_plan(PgPlan *plan, int cell_size)
{
  size_cells(plan, cell_size);
  for (guint i = 0; i < plan->series->len; i++)
    lay_out_series(plan, pg_plan_get_series(plan, i));
  if (plan->is_sheet)
    arrange_on_sheet(plan);

  for (guint i = 0; i < plan->series->len; i++) {
    const PgSeries *series = pg_plan_get_series(plan, i);

    plan->size.width = fmax(plan->size.width, series->x + series->size.width);
    plan->size.height = fmax(plan->size.height, series->y + series->size.height);
  }
}

static PgSize
measure_page(const PgPages *pages, guint page)
{
  const PgPlan *plan = (const PgPlan *)pages;

  if (plan->is_sheet || plan->format == PG_PICTURE_GIF)
    return plan->size;
  return pg_plan_get_series(plan, pg_plan_find_series(plan, page))->size;
}

static gboolean
is_within_clip(cairo_t *cr, double x, double y, PgSize size)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  return x < right && x + size.width > left && y < bottom && y + size.height > top;
}

/* A small preview needs no more pixels than it can show. */
static double
choose_pixels(cairo_t *cr, const PgSeries *series)
{
  double across = series->cell_size;
  double down = 0;

  if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return series->pixels;
  cairo_user_to_device_distance(cr, &across, &down);
  return fmin(series->pixels, snap(2 * hypot(across, down)));
}

static PgScene *
make_scene(const PgSeries *series, guint step, double phase)
{
  /* A picture of step 0 alone may show the answer, but a sequence must not begin with it. */
  if (series->timeline != NULL &&
      (step > 0 || series->count == 1 || !series->puzzle->kind->step_zero_answers))
    return pg_timeline_scene(series->timeline, step, phase);
  return series->scene != NULL ? pg_scene_ref(series->scene)
                               : series->puzzle->kind->sketch(series->puzzle);
}

static void
paint_panel(cairo_t *cr, const PgPlan *plan, const PgSeries *series, guint step, double phase,
            double x, double y)
{
  if (!is_within_clip(cr, x, y, series->panel))
    return;

  g_autoptr(PgScene) scene = make_scene(series, step, phase);

  cairo_save(cr);
  cairo_translate(cr, x + floor((series->panel.width - series->board.width) / 2), y);
  if (series->pixels > 0)
    pg_paint_scene_as_image(cr, scene, plan->style, series->cell_size, choose_pixels(cr, series));
  else
    pg_paint_scene(cr, scene, plan->style, series->cell_size);
  pg_paint_annotations(cr, series->puzzle->annotations, scene, plan->style, series->cell_size);
  cairo_restore(cr);
  put_caption(cr, plan, series, step, phase, x, y + series->board.height);
}

/* Paints `count` panels, from the series' panel `first`, with the corner at (x, y). */
static void
paint_series(cairo_t *cr, const PgPlan *plan, const PgSeries *series, guint first, guint count,
             double phase, double x, double y)
{
  if (!is_within_clip(cr, x, y, series->size))
    return;
  x += series->margin;
  y += series->margin;
  put_heading(cr, plan, series, x, y);
  for (guint i = 0; i < count; i++) {
    guint column = i % series->columns;
    guint row = i / series->columns;

    paint_panel(cr, plan, series, series->first_step + first + i, phase,
                x + column * (series->panel.width + series->margin),
                y + series->heading_height + row * (series->panel.height + series->margin));
  }
}

void
pg_plan_paint(const PgPlan *plan, guint page, double phase, cairo_t *cr)
{
  PgSize size = measure_page(&plan->pages, page);
  const PgSeries *series = pg_plan_get_series(plan, pg_plan_find_series(plan, page));

  cairo_rectangle(cr, 0, 0, size.width, size.height);
  pg_pen_fill(&(PgPen){.cr = cr}, (plan->style & PG_STYLE_DARK) != 0 ? 0x242424 : PG_WHITE);
  if (!plan->is_sheet) {
    paint_series(cr, plan, series, page - series->first_panel, 1, phase,
                 floor((size.width - series->size.width) / 2),
                 floor((size.height - series->size.height) / 2));
    return;
  }
  for (guint i = 0; i < plan->series->len; i++) {
    series = pg_plan_get_series(plan, i);
    paint_series(cr, plan, series, 0, series->count, phase, series->x, series->y);
  }
}

static void
clear_series(gpointer data)
{
  PgSeries *series = data;

  pg_puzzle_unref(series->puzzle);
  g_clear_pointer(&series->timeline, pg_timeline_unref);
  g_clear_pointer(&series->scene, pg_scene_unref);
  g_free(series->title);
  g_free(series->overline);
}

static void
paint_page(const PgPages *pages, guint index, cairo_t *cr)
{
  pg_plan_paint((const PgPlan *)pages, index, 1, cr);
}

static void
clear_plan(PgPages *pages)
{
  g_array_unref(((PgPlan *)pages)->series);
}

static void
number_page(const PgPages *pages, guint index, GString *stem)
{
  const PgPlan *plan = (const PgPlan *)pages;
  const PgSeries *series = pg_plan_get_series(plan, pg_plan_find_series(plan, index));

  if (!plan->numbered)
    return;
  if (plan->series->len > 1 || series->timeline == NULL)
    pg_append_file_number(stem, series->number,
                          pg_plan_get_series(plan, plan->series->len - 1)->number);
  if (series->timeline != NULL)
    pg_append_file_number(stem, series->first_step + index - series->first_panel,
                          series->timeline->length);
}

static const PgPagesClass plan_class = {measure_page, paint_page, clear_plan, number_page};

static PgTimeline *
find_timeline(const PgPictureRequest *request, const PgPuzzle *puzzle, GCancellable *cancellable,
              GError **error)
{
  PgTimeline *timeline;

  if (request->timeline != NULL && request->n_puzzles == 1)
    return pg_timeline_ref(request->timeline);
  if (request->finer && puzzle->kind->trace == NULL) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("This kind of puzzle has no finer steps"));
    return NULL;
  }
  if (request->finer)
    return (PgTimeline *)pg_trace_puzzle(puzzle, (PgTraceOptions){0}, cancellable, error);
  timeline = request->moves && puzzle->kind->explain_moves != NULL
                 ? puzzle->kind->explain_moves(puzzle, cancellable)
                 : puzzle->kind->explain(puzzle, cancellable);
  if (timeline == NULL)
    g_cancellable_set_error_if_cancelled(cancellable, error);
  return timeline;
}

/* Returns NULL for a missing or empty title. */
static char *
shorten_title(const char *title)
{
  return title != NULL && *title != '\0' ? pg_text_shorten(title, MAX_TITLE_CHARACTERS) : NULL;
}

static void
name_series(PgSeries *series, const PgPictureRequest *request)
{
  series->title = shorten_title(pg_puzzle_get_text(series->puzzle, PG_TEXT_TITLE));
  if (series->title == NULL && request->n_puzzles > 1)
    series->title = g_strdup_printf(_("Puzzle %s"), pg_numeral(series->number).text);
  if (series->title == NULL)
    series->title = shorten_title(request->title);
  else if (request->format == PG_PICTURE_PDF && g_strcmp0(request->title, series->title) != 0)
    series->overline = shorten_title(request->title);
}

static gboolean
refuse_puzzles(guint fitting, GError **error)
{
  return pg_fail(error, PG_ERROR_LIMIT, 0,
                 _("These puzzles make more pictures than the limit of %s for one export. Choose "
                   "a range of puzzles, such as the first %s"),
                 pg_numeral(PG_MAX_EXPORT_PAGES).text, pg_numeral(fitting).text);
}

static gboolean
refuse_steps(const PgSeries *series, GError **error)
{
  return pg_fail(error, PG_ERROR_LIMIT, 0,
                 _("These steps make %s pictures, and the limit for one export is %s. Choose a "
                   "range of steps, such as %u to %u"),
                 pg_numeral(series->count).text, pg_numeral(PG_MAX_EXPORT_PAGES).text,
                 series->first_step, series->first_step + PG_MAX_EXPORT_PAGES - 1);
}

static gboolean
add_series(PgPlan *plan, const PgPictureRequest *request, guint index, GCancellable *cancellable,
           GError **error)
{
  PgSeries series = {
      .number = request->puzzles_before + index + 1, .count = 1, .first_panel = plan->n_panels};

  if (pg_puzzle_is_slide(request->puzzles[index]))
    return TRUE;
  if (request->steps) {
    series.timeline = find_timeline(request, request->puzzles[index], cancellable, error);
    if (series.timeline == NULL)
      return FALSE;
    series.first_step = MIN(request->first_step, series.timeline->length);
    series.count +=
        CLAMP(request->last_step, series.first_step, series.timeline->length) - series.first_step;
  } else if (request->scene != NULL) {
    series.scene = pg_scene_ref(request->scene);
  }
  series.puzzle = pg_puzzle_ref(request->puzzles[index]);
  if (!request->bare)
    name_series(&series, request);
  g_array_append_val(plan->series, series);

  plan->n_panels += series.count;
  if (series.count > PG_MAX_EXPORT_PAGES)
    return refuse_steps(&series, error);
  return plan->n_panels <= PG_MAX_EXPORT_PAGES || refuse_puzzles(index, error);
}

static gboolean
check_size(const PgPlan *plan, GError **error)
{
  if (fmax(plan->size.width, plan->size.height) <= PG_MAX_EXPORT_SIDE)
    return TRUE;
  return pg_fail(error, PG_ERROR_LIMIT, 0,
                 plan->is_sheet && plan->n_panels > 1
                     ? _("The picture would be %s × %s pixels, and the limit is %s a side. Choose "
                         "smaller cells, numbered files or a range")
                     : _("The picture would be %s × %s pixels, and the limit is %s a side. Choose "
                         "smaller cells"),
                 pg_numeral((gint64)plan->size.width).text,
                 pg_numeral((gint64)plan->size.height).text, pg_numeral(PG_MAX_EXPORT_SIDE).text);
}

PgPages *
pg_pictures_plan(const PgPictureRequest *request, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgPages) pages = pg_pages_new(sizeof(PgPlan), &plan_class);
  PgPlan *plan = (PgPlan *)pages;
  gboolean is_still = request->format == PG_PICTURE_PNG || request->format == PG_PICTURE_SVG;

  g_assert(request->n_puzzles > 0);
  plan->format = request->format;
  plan->style = request->style;
  plan->bare = request->bare;
  plan->task = request->task;
  plan->numbered = is_still && request->numbered;
  plan->is_sheet = is_still && !request->numbered;
  plan->series = g_array_new(FALSE, FALSE, sizeof(PgSeries));
  g_array_set_clear_func(plan->series, clear_series);

  for (guint i = 0; i < request->n_puzzles; i++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !add_series(plan, request, i, cancellable, error))
      return NULL;
  }
  if (plan->series->len == 0) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("A text slide has no board to make a picture of"));
    return NULL;
  }
  pages->count = plan->is_sheet ? 1 : plan->n_panels;
  pages->title = shorten_title(request->title);
  if (pages->title == NULL && request->n_puzzles == 1)
    pages->title = shorten_title(pg_puzzle_get_text(request->puzzles[0], PG_TEXT_TITLE));

  lay_out_plan(plan, request->cell_size);
  return check_size(plan, error) ? g_steal_pointer(&pages) : NULL;
}

guint
pg_pictures_count_steps(const PgPages *pages)
{
  const PgPlan *plan = (const PgPlan *)pages;
  guint most = 0;

  for (guint i = 0; i < plan->series->len; i++) {
    const PgTimeline *timeline = pg_plan_get_series(plan, i)->timeline;

    if (timeline != NULL)
      most = MAX(most, timeline->length);
  }
  return most;
}
