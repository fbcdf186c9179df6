#include "document/batch.h"

#include "formats/budget.h"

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
  PgBatch batch = {generator, g_malloc0(generator->wish_size), 1, pg_batch_pick_seed()};

  return g_memdup2(&batch, sizeof batch);
}

void
pg_batch_free(PgBatch *batch)
{
  g_free(batch->wish);
  g_free(batch);
}

/* `number` counts from 1. */
static PgPuzzle *
add_title(const PgBatch *batch, const PgPuzzle *puzzle, guint number)
{
  if (!batch->titled)
    return pg_puzzle_ref(puzzle);

  g_autoptr(GString) title = g_string_new(batch->generator->name(batch->wish));

  g_string_append_printf(title, " %" G_GUINT64_FORMAT, batch->seed);
  if (batch->count > 1)
    g_string_append_printf(title, "-%u", number);
  return pg_puzzle_with_text(puzzle, PG_TEXT_TITLE, title->str);
}

gboolean
pg_batch_check(const PgBatch *batch, GError **error)
{
  if (!batch->generator->check(batch->wish, error))
    return FALSE;

  g_autoptr(PgCollection) empty = pg_collection_new();
  g_autoptr(PgPuzzle) blank = batch->generator->make_blank(batch->wish);
  g_autoptr(PgPuzzle) last = add_title(batch, blank, batch->count);
  PgBudget all = pg_budget_of(empty);
  PgBudget each = {0};

  pg_budget_add(&each, last);
  all.puzzles += batch->count;
  all.cells += batch->count * each.cells;
  all.bytes += batch->count * each.bytes;
  all.json_values += batch->count * each.json_values;
  return pg_budget_check(&all, error);
}

PgCollection *
pg_batch_make(const PgBatch *batch, const PgEffort *effort, GError **error)
{
  g_autoptr(GPtrArray) puzzles = NULL;
  PgCollection *collection;

  if (!pg_batch_check(batch, error))
    return NULL;
  puzzles = batch->generator->make(batch->wish, batch->count, batch->seed, effort, error);
  if (puzzles == NULL)
    return NULL;
  collection = pg_collection_new();
  for (guint i = 0; i < puzzles->len; i++)
    g_ptr_array_add(collection->puzzles, add_title(batch, puzzles->pdata[i], i + 1));
  return collection;
}
