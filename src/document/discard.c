#include "document/discard.h"

#include <gio/gio.h>

enum {
  MANY_PUZZLES = 10000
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

void
pg_discard(gpointer data, GDestroyNotify release)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  Waste waste = {data, release};

  g_task_set_task_data(task, g_memdup2(&waste, sizeof waste), g_free);
  g_task_run_in_thread(task, release_in_thread);
}

void
pg_discard_collection(PgCollection *collection)
{
  if (collection->puzzles->len < MANY_PUZZLES)
    pg_collection_free(collection);
  else
    pg_discard(collection, (GDestroyNotify)pg_collection_free);
}
