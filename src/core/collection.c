#include "core/collection.h"

PgCollection *
pg_collection_new(void)
{
  PgCollection *collection = g_new0(PgCollection, 1);

  collection->puzzles = pg_puzzle_array_new();
  return collection;
}

PgCollection *
pg_collection_copy(const PgCollection *collection)
{
  PgCollection *copy = pg_collection_new();

  for (guint i = 0; i < collection->puzzles->len; i++)
    g_ptr_array_add(copy->puzzles, pg_puzzle_ref(pg_collection_get(collection, i)));
  copy->title = g_strdup(collection->title);
  copy->unknown_keys = g_strdup(collection->unknown_keys);
  return copy;
}

void
pg_collection_free(PgCollection *collection)
{
  g_ptr_array_unref(collection->puzzles);
  g_free(collection->title);
  g_free(collection->unknown_keys);
  g_free(collection);
}
