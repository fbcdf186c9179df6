/* Which boards a request shows, under what titles, and whether that is within the limits. */
#include "export/plan.h"

#include "base/error.h"
#include "base/words.h"
#include "export/moves.h"
#include "export/text.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_TITLE_CHARACTERS = 300
};

const char *const pg_picture_extensions[] = {"png", "svg", "pdf", "gif", NULL};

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

static PgPageSize
get_size(const PgPages *pages, guint index)
{
  return pg_plan_get_page_size((const PgPlan *)pages, index);
}

static void
paint(const PgPages *pages, guint index, cairo_t *cr)
{
  pg_plan_paint((const PgPlan *)pages, index, 1, cr);
}

static void
clear(PgPages *pages)
{
  g_array_unref(((PgPlan *)pages)->series);
}

static const PgPagesClass plan_class = {get_size, paint, clear};

guint
pg_plan_find_series(const PgPlan *plan, guint panel)
{
  guint index = 0;

  while (index + 1 < plan->series->len && pg_plan_get_series(plan, index + 1)->first_panel <= panel)
    index++;
  return index;
}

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
    return (PgTimeline *)puzzle->kind->trace(puzzle, cancellable, error);
  timeline = request->moves ? pg_explain_moves(puzzle, cancellable)
                            : puzzle->kind->explain(puzzle, cancellable);
  if (timeline == NULL)
    g_cancellable_set_error_if_cancelled(cancellable, error);
  return timeline;
}

/* NULL if there is nothing to show. */
static char *
tidy_title(const char *title)
{
  return title != NULL && *title != '\0' ? pg_text_shorten(title, MAX_TITLE_CHARACTERS) : NULL;
}

static void
name_series(PgSeries *series, const PgPictureRequest *request, guint index)
{
  series->title = tidy_title(pg_puzzle_get_text(series->puzzle, PG_TEXT_TITLE));
  if (series->title == NULL && request->n_puzzles > 1)
    series->title =
        g_strdup_printf(_("Puzzle %s"), pg_numeral(request->puzzles_before + index + 1).text);
  if (series->title == NULL)
    series->title = tidy_title(request->title);
  else if (request->format == PG_PICTURE_PDF && g_strcmp0(request->title, series->title) != 0)
    series->overline = tidy_title(request->title);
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
  PgSeries series = {.count = 1, .first_panel = plan->n_panels};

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
    name_series(&series, request, index);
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
  plan->puzzles_before = request->puzzles_before;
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
  pages->count = plan->is_sheet ? 1 : plan->n_panels;
  pages->title = tidy_title(request->title);
  if (pages->title == NULL && request->n_puzzles == 1)
    pages->title = tidy_title(pg_puzzle_get_text(request->puzzles[0], PG_TEXT_TITLE));

  pg_plan_lay_out(plan, request->cell_size);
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
