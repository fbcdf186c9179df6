#include "document/splice.h"

#include <string.h>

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

void
pg_splice_apply(const PgSplice *splice, PgCollection *collection)
{
  GPtrArray *puzzles = collection->puzzles;
  const GPtrArray *added = splice->after.puzzles;
  guint position = splice->position + splice->shift;
  guint n_following;

  g_ptr_array_remove_range(puzzles, splice->position, splice->before.puzzles->len);
  if (added->len > 0) {
    /* One memmove() makes room for all, since inserting them one by one takes quadratic time. */
    n_following = puzzles->len - position;
    g_ptr_array_set_size(puzzles, (int)(puzzles->len + added->len));
    memmove(puzzles->pdata + position + added->len, puzzles->pdata + position,
            n_following * sizeof(gpointer));
    for (guint i = 0; i < added->len; i++)
      puzzles->pdata[position + i] = pg_puzzle_ref(added->pdata[i]);
  }
  if (splice->after.title != NULL) {
    g_free(collection->title);
    collection->title = *splice->after.title != '\0' ? g_strdup(splice->after.title) : NULL;
  }
}

gboolean
pg_splice_keeps_view(const PgSplice *splice, guint shown)
{
  guint n_before = splice->before.puzzles->len;
  guint first_touched = MIN(splice->position, splice->position + splice->shift);
  gboolean in_place = splice->shift == 0 && n_before <= 1 && splice->after.puzzles->len == n_before;

  return splice->after.shown == shown && (in_place || shown < first_touched);
}
