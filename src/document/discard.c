#include "document/discard.h"

#include <gio/gio.h>

enum {
  MANY_PUZZLES = 10000
};

static void
free_in_thread(GTask *task, gpointer source, gpointer collection, GCancellable *cancellable)
{
  pg_collection_free(collection);
  g_task_return_boolean(task, TRUE);
}

void
pg_discard_collection(PgCollection *collection)
{
  g_autoptr(GTask) task = NULL;

  if (collection->puzzles->len < MANY_PUZZLES) {
    pg_collection_free(collection);
    return;
  }
  task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, collection, NULL);
  g_task_run_in_thread(task, free_in_thread);
}
