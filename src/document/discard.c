#include "document/discard.h"

#include "base/runner.h"

enum {
  MANY_PUZZLES = 10000,
  MANY_CELLS = 1 << 20,
};

static void
discard(gpointer data, GDestroyNotify release, gboolean is_large)
{
  if (is_large)
    pg_clean_up_later(release, data);
  else
    release(data);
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
