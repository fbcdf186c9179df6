#include "ui/export/picture-jobs.h"

#include "base/error.h"
#include "ui/export/preview.h"

typedef struct {
  PgExportContent *content; /* Keeps alive what `request` points to. */
  PgPictureRequest request;
} PictureInput;

gpointer
pg_picture_input_new(const PgExportContent *content, PgPictureRequest options)
{
  options.puzzles = (const PgPuzzle *const *)content->puzzles->puzzles->pdata;
  options.n_puzzles = content->puzzles->puzzles->len;
  options.title = content->puzzles->title;
  options.puzzles_before = content->puzzles_before;
  options.timeline = content->timeline;
  options.scene = content->scene;
  options.finer = content->fine;

  PictureInput input = {pg_export_content_ref(content), options};

  return g_memdup2(&input, sizeof input);
}

static void
free_input(gpointer input)
{
  pg_export_content_unref(((PictureInput *)input)->content);
  g_free(input);
}

static gpointer
plan(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  return pg_pictures_plan(&((const PictureInput *)input)->request, cancellable, error);
}

static gpointer
render(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  g_autoptr(PgPages) pages = plan(input, cancellable, progress, error);

  return pages != NULL ? pg_pages_render(pages, 0, 1, error) : NULL;
}

static gpointer
shorten(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  PgPictureRequest request = ((const PictureInput *)input)->request;
  guint count = MIN(request.last_step - request.first_step, PG_MAX_EXPORT_PAGES);

  for (; count > 0 && !g_cancellable_is_cancelled(cancellable); count /= 2) {
    g_autoptr(PgPages) pages = NULL;

    request.last_step = request.first_step + count - 1;
    pages = pg_pictures_plan(&request, cancellable, NULL);
    if (pages != NULL)
      return g_memdup2(&request.last_step, sizeof request.last_step);
  }
  g_set_error_literal(error, PG_ERROR, PG_ERROR_LIMIT, "Even one step is too large");
  return NULL;
}

const PgJob pg_picture_planning_job = {plan, free_input, (GDestroyNotify)pg_pages_unref};
const PgJob pg_picture_rendering_job = {render, free_input, g_object_unref};
const PgJob pg_picture_shortening_job = {shorten, free_input, g_free};
