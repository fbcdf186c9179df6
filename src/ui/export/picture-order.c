#include "ui/export/picture-order.h"

#include "base/error.h"
#include "ui/export/preview.h"

typedef struct {
  PgExportSubject subject;
  PgPictureRequest request;
} Order;

gpointer
pg_picture_order_new(const PgExportSubject *subject, PgPictureRequest options)
{
  Order *order = g_new0(Order, 1);
  const PgCollection *puzzles;

  pg_export_subject_set(&order->subject, subject);
  puzzles = order->subject.puzzles;
  options.puzzles = (const PgPuzzle *const *)puzzles->puzzles->pdata;
  options.n_puzzles = puzzles->puzzles->len;
  options.title = puzzles->title;
  options.puzzles_before = subject->puzzles_before;
  options.timeline = order->subject.timeline;
  options.scene = order->subject.scene;
  options.finer = subject->fine;
  order->request = options;
  return order;
}

static void
free_order(gpointer data)
{
  Order *order = data;

  pg_export_subject_clear(&order->subject);
  g_free(order);
}

static gpointer
plan(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Order *order = input;

  return pg_pictures_plan(&order->request, cancellable, error);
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
  PgPictureRequest request = ((const Order *)input)->request;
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

const PgJob pg_picture_planning_job = {plan, free_order, (GDestroyNotify)pg_pages_unref};
const PgJob pg_picture_rendering_job = {render, free_order, g_object_unref};
const PgJob pg_picture_shortening_job = {shorten, free_order, g_free};
