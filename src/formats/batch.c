#include "formats/batch.h"

#include "formats/file-usage.h"

enum {
  N_PICKED_SEEDS = 100000
};

guint32
pg_batch_pick_seed(void)
{
  return (guint32)g_random_int_range(0, N_PICKED_SEEDS);
}

PgBatch *
pg_batch_new(const PgGenerator *generator)
{
  PgBatch batch = {generator, g_malloc0(generator->options_size), 1, pg_batch_pick_seed()};

  return g_memdup2(&batch, sizeof batch);
}

void
pg_batch_free(PgBatch *batch)
{
  g_free(batch->options);
  g_free(batch);
}

/* `number` counts from 1. */
static PgPuzzle *
add_title(const PgBatch *batch, const PgPuzzle *puzzle, guint number)
{
  if (!batch->titled)
    return pg_puzzle_ref(puzzle);

  g_autoptr(GString) title = g_string_new(batch->generator->name(batch->options));

  g_string_append_printf(title, " %" G_GUINT64_FORMAT, batch->seed);
  if (batch->count > 1)
    g_string_append_printf(title, "-%u", number);
  return pg_puzzle_with_text(puzzle, PG_TEXT_TITLE, title->str);
}

gboolean
pg_batch_check(const PgBatch *batch, GError **error)
{
  if (!batch->generator->check(batch->options, error))
    return FALSE;

  g_autoptr(PgCollection) empty = pg_collection_new();
  g_autoptr(PgPuzzle) blank = batch->generator->make_blank(batch->options);
  g_autoptr(PgPuzzle) last = add_title(batch, blank, batch->count);
  PgFileUsage all = pg_file_usage_of(empty);
  PgFileUsage each = {0};

  pg_file_usage_add(&each, last);
  all.puzzles += batch->count;
  all.cells += batch->count * each.cells;
  all.bytes += batch->count * each.bytes;
  all.json_values += batch->count * each.json_values;
  return pg_file_usage_check(&all, error);
}

PgCollection *
pg_batch_make(const PgBatch *batch, const PgSearchLimits *limits, GError **error)
{
  g_autoptr(GPtrArray) puzzles = NULL;
  PgCollection *collection;

  if (!pg_batch_check(batch, error))
    return NULL;
  puzzles = pg_generate(batch->generator, batch->options, batch->count, batch->seed, limits, error);
  if (puzzles == NULL)
    return NULL;
  collection = pg_collection_new();
  for (guint i = 0; i < puzzles->len; i++)
    g_ptr_array_add(collection->puzzles, add_title(batch, puzzles->pdata[i], i + 1));
  return collection;
}
