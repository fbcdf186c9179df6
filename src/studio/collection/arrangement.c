#include "studio/collection/arrangement.h"

#include "base/size-limits.h"
#include "base/words.h"
#include "model/kind.h"

#include <string.h>

G_DEFINE_ENUM_TYPE(PgSortKey, pg_sort_key, G_DEFINE_ENUM_VALUE(PG_SORT_DOCUMENT, "document"),
                   G_DEFINE_ENUM_VALUE(PG_SORT_TITLE, "title"),
                   G_DEFINE_ENUM_VALUE(PG_SORT_AUTHOR, "author"),
                   G_DEFINE_ENUM_VALUE(PG_SORT_TAGS, "tags"),
                   G_DEFINE_ENUM_VALUE(PG_SORT_FIGURE, "figure"),
                   G_DEFINE_ENUM_VALUE(PG_SORT_SIZE, "size"))

/* A key sorts by its text or by its number. */
typedef struct {
  char *text;
  guint64 number;
} SortValue;

typedef struct {
  GArray *values;
  int direction;
} Sorting;

static void
clear_sort_value(gpointer data)
{
  g_free(((SortValue *)data)->text);
}

static SortValue
collate(const char *text)
{
  if (text == NULL)
    return (SortValue){0};

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *start = pg_text_shorten(valid, PG_MAX_NAME_CHARACTERS);
  g_autofree char *caseless = g_utf8_casefold(start, -1);

  return (SortValue){g_utf8_collate_key_for_filename(caseless, -1)};
}

static SortValue
get_sort_value(const GPtrArray *puzzles, const guint64 *ranks, PgSortKey key, guint index)
{
  const PgPuzzle *puzzle = puzzles->pdata[index];

  switch (key) {
  case PG_SORT_TITLE:
    return collate(puzzle->texts[PG_TEXT_TITLE]);
  case PG_SORT_AUTHOR:
    return collate(puzzle->texts[PG_TEXT_AUTHOR]);
  case PG_SORT_TAGS:
    return collate(puzzle->texts[PG_TEXT_TAGS]);
  case PG_SORT_FIGURE:
    return (SortValue){.number = ranks[index]};
  case PG_SORT_SIZE:
    return (SortValue){.number = (guint64)puzzle->grid->width * puzzle->grid->height};
  default:
    return (SortValue){.number = index};
  }
}

gboolean
pg_edit_keeps_place(PgSortKey key, const PgPuzzle *before, const PgPuzzle *after)
{
  switch (key) {
  case PG_SORT_TITLE:
    return g_strcmp0(before->texts[PG_TEXT_TITLE], after->texts[PG_TEXT_TITLE]) == 0;
  case PG_SORT_AUTHOR:
    return g_strcmp0(before->texts[PG_TEXT_AUTHOR], after->texts[PG_TEXT_AUTHOR]) == 0;
  case PG_SORT_TAGS:
    return g_strcmp0(before->texts[PG_TEXT_TAGS], after->texts[PG_TEXT_TAGS]) == 0;
  case PG_SORT_FIGURE:
    return pg_puzzle_same_problem(before, after);
  case PG_SORT_SIZE:
    return pg_grid_same_size(before->grid, after->grid);
  default:
    return TRUE;
  }
}

static int
compare_places(gconstpointer first, gconstpointer second, gpointer user_data)
{
  const Sorting *sorting = user_data;
  const SortValue *a = &g_array_index(sorting->values, SortValue, ((const PgPlace *)first)->index);
  const SortValue *b = &g_array_index(sorting->values, SortValue, ((const PgPlace *)second)->index);

  if (a->text != NULL && b->text != NULL)
    return sorting->direction > 0 ? strcmp(a->text, b->text) : strcmp(b->text, a->text);
  if (a->text != NULL || b->text != NULL)
    return a->text != NULL ? -1 : 1;
  return sorting->direction * ((a->number > b->number) - (a->number < b->number));
}

GArray *
pg_sort_puzzles(const GPtrArray *puzzles, const guint64 *ranks, PgSortKey key, gboolean reversed,
                GCancellable *cancellable, PgProgress *progress)
{
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(PgPlace));
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(SortValue));

  g_array_set_clear_func(values, clear_sort_value);
  for (guint i = 0; i < puzzles->len; i++) {
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;

    SortValue value = get_sort_value(puzzles, ranks, key, i);

    g_array_append_val(values, value);
    g_array_append_vals(places, &(PgPlace){i}, 1);
    pg_progress_set(progress, i, puzzles->len);
  }
  g_array_sort_with_data(places, compare_places, &(Sorting){values, reversed ? -1 : 1});
  return g_steal_pointer(&places);
}

/* Two kinds may give the same bytes for different puzzles, so the key names the kind as well. */
static GBytes *
make_key(const PgPuzzle *puzzle)
{
  GByteArray *key = g_bytes_unref_to_array(puzzle->kind->canonical_form(puzzle));

  g_byte_array_prepend(key, (const guint8 *)puzzle->kind->id, strlen(puzzle->kind->id) + 1);
  return g_byte_array_free_to_bytes(key);
}

static void
append_group(GArray *places, const GPtrArray *puzzles, const GArray *group)
{
  const PgPuzzle *first = puzzles->pdata[g_array_index(group, guint, 0)];

  for (guint i = 0; i < group->len; i++) {
    PgPlace place = {g_array_index(group, guint, i), PG_DUPLICATE_FIRST};

    if (i > 0)
      place.duplicate = pg_puzzle_same_problem(first, puzzles->pdata[place.index])
                            ? PG_DUPLICATE_COPY
                            : PG_DUPLICATE_VARIANT;
    g_array_append_val(places, place);
  }
}

GArray *
pg_find_duplicates(const GPtrArray *puzzles, GCancellable *cancellable, PgProgress *progress)
{
  g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) groups_by_key =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];

    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    if (puzzle->kind->canonical_form == NULL)
      continue;

    g_autoptr(GBytes) key = make_key(puzzle);
    GArray *group = g_hash_table_lookup(groups_by_key, key);

    if (group == NULL) {
      group = g_array_new(FALSE, FALSE, sizeof(guint));
      g_ptr_array_add(groups, group);
      g_hash_table_insert(groups_by_key, g_steal_pointer(&key), group);
    }
    g_array_append_val(group, i);
    pg_progress_set(progress, i, puzzles->len);
  }

  GArray *places = g_array_new(FALSE, FALSE, sizeof(PgPlace));

  for (guint i = 0; i < groups->len; i++) {
    if (((const GArray *)groups->pdata[i])->len > 1)
      append_group(places, puzzles, groups->pdata[i]);
  }
  return places;
}
