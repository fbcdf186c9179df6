#include "document/discard.h"

#include <gio/gio.h>

enum {
  MANY_PUZZLES = 10000,
  MANY_CELLS = 1 << 20,
};

typedef struct {
  gpointer data;
  GDestroyNotify release;
} Waste;

static void
release_in_thread(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Waste *waste = task_data;

  waste->release(waste->data);
  g_task_return_boolean(task, TRUE);
}

static void
discard(gpointer data, GDestroyNotify release, gboolean is_large)
{
  g_autoptr(GTask) task = NULL;
  Waste waste = {data, release};

  if (!is_large) {
    release(data);
    return;
  }
  task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, g_memdup2(&waste, sizeof waste), g_free);
  g_task_run_in_thread(task, release_in_thread);
}

void
pg_discard_collection(PgCollection *collection)
{
  discard(collection, (GDestroyNotify)pg_collection_free, collection->puzzles->len >= MANY_PUZZLES);
}

void
pg_discard_timeline(PgTimeline *timeline)
{
  pg_discard_result(timeline->puzzle, timeline, (GDestroyNotify)pg_timeline_unref);
}

void
pg_discard_result(const PgPuzzle *puzzle, gpointer result, GDestroyNotify release)
{
  discard(result, release, puzzle->grid->width * puzzle->grid->height >= MANY_CELLS);
}
