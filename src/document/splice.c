#include "document/splice.h"

#include <string.h>

GArray *
pg_indexes_new(guint first, guint count)
{
  GArray *indexes = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);

  g_array_set_size(indexes, count);
  for (guint i = 0; i < count; i++)
    g_array_index(indexes, guint, i) = first + i;
  return indexes;
}

static void
account_for_title(PgFileUsage *usage, char *title, int sign)
{
  g_autoptr(GPtrArray) none = pg_puzzle_array_new();
  PgFileUsage frame = pg_file_usage_of(&(PgCollection){none, title});

  usage->bytes += sign * frame.bytes;
  usage->json_values += sign * frame.json_values;
  usage->long_texts += sign * frame.long_texts;
}

PgFileUsage
pg_splice_usage_after(const PgSplice *splice, PgFileUsage usage)
{
  for (guint i = 0; i < splice->before.puzzles->len; i++)
    pg_file_usage_remove(&usage, splice->before.puzzles->pdata[i]);
  for (guint i = 0; i < splice->after.puzzles->len; i++)
    pg_file_usage_add(&usage, splice->after.puzzles->pdata[i]);
  if (splice->after.title != NULL) {
    account_for_title(&usage, splice->before.title, -1);
    account_for_title(&usage, splice->after.title, 1);
  }
  return usage;
}

gboolean
pg_splice_is_in_place(const PgSplice *splice)
{
  const GArray *before = splice->before.indexes, *after = splice->after.indexes;

  return before->len == after->len &&
         (before->len == 0 || memcmp(before->data, after->data, before->len * sizeof(guint)) == 0);
}

static guint
index_at(const PgSpliceSide *side, guint i)
{
  return g_array_index(side->indexes, guint, i);
}

guint *
pg_splice_map_indexes(const PgSplice *splice, guint length)
{
  guint n_before = splice->before.indexes->len, n_after = splice->after.indexes->len;
  g_autofree guint8 *is_taken = g_new0(guint8, length - n_before + n_after + 1);
  guint *map = g_new0(guint, length + 1);

  for (guint i = 0; i < n_before; i++)
    map[index_at(&splice->before, i)] = PG_NO_INDEX;
  for (guint i = 0; i < n_after; i++)
    is_taken[index_at(&splice->after, i)] = TRUE;
  for (guint from = 0, to = 0; from < length; from++) {
    while (is_taken[to])
      to++;
    if (map[from] != PG_NO_INDEX)
      map[from] = to++;
  }
  for (guint i = 0; n_before == n_after && i < n_before; i++)
    map[index_at(&splice->before, i)] = index_at(&splice->after, i);
  return map;
}

/* Leaves NULL where a puzzle is to be inserted. */
static void
move_to_new_indexes(const PgSplice *splice, GPtrArray *puzzles)
{
  gsize length = 0;
  g_autofree gpointer *old = g_ptr_array_steal(puzzles, &length);
  g_autofree guint *map = pg_splice_map_indexes(splice, length);

  g_ptr_array_set_size(puzzles,
                       (int)(length - splice->before.indexes->len + splice->after.indexes->len));
  for (gsize i = 0; i < length; i++) {
    if (map[i] != PG_NO_INDEX)
      puzzles->pdata[map[i]] = old[i];
    else
      pg_puzzle_unref(old[i]);
  }
}

void
pg_splice_apply(const PgSplice *splice, PgCollection *collection)
{
  if (!pg_splice_is_in_place(splice))
    move_to_new_indexes(splice, collection->puzzles);
  for (guint i = 0; i < splice->after.puzzles->len; i++) {
    gpointer *place = &collection->puzzles->pdata[index_at(&splice->after, i)];

    g_clear_pointer(place, pg_puzzle_unref);
    *place = pg_puzzle_ref(splice->after.puzzles->pdata[i]);
  }
  if (splice->after.title != NULL) {
    g_free(collection->title);
    collection->title = *splice->after.title != '\0' ? g_strdup(splice->after.title) : NULL;
  }
}

static gboolean
lies_beyond(const PgSpliceSide *side, guint index)
{
  for (guint i = 0; i < side->indexes->len; i++) {
    if (index_at(side, i) <= index)
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_splice_keeps_view(const PgSplice *splice, guint shown)
{
  return splice->after.shown == shown &&
         (pg_splice_is_in_place(splice) ||
          (lies_beyond(&splice->before, shown) && lies_beyond(&splice->after, shown)));
}
