#include "document/document.h"

#include "core/words.h"
#include "document/history.h"
#include "document/signals.h"
#include "formats/budget.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PgDocument {
  GObject parent_instance;

  PgCollection *collection;
  PgBudget budget;
  guint index;
  PgHistory *history;
  guint64 saved_version;
};

G_DEFINE_FINAL_TYPE(PgDocument, pg_document, G_TYPE_OBJECT)

static guint changed_signal, refused_signal;

static GPtrArray *
hold_puzzles(const PgPuzzle *const *puzzles, guint first, guint count)
{
  GPtrArray *held = pg_puzzle_array_new();

  for (guint i = first; i < first + count; i++)
    g_ptr_array_add(held, pg_puzzle_ref(puzzles[i]));
  return held;
}

static PgBudget
budget_after(PgDocument *self, const PgSplice *splice)
{
  PgBudget budget = self->budget;

  for (guint i = 0; i < splice->before.puzzles->len; i++)
    pg_budget_remove(&budget, splice->before.puzzles->pdata[i]);
  for (guint i = 0; i < splice->after.puzzles->len; i++)
    pg_budget_add(&budget, splice->after.puzzles->pdata[i]);
  return budget;
}

static void
apply(PgDocument *self, const PgSplice *splice)
{
  GPtrArray *puzzles = self->collection->puzzles;
  const GPtrArray *added = splice->after.puzzles;
  guint n_following;

  self->budget = budget_after(self, splice);
  g_ptr_array_remove_range(puzzles, splice->position, splice->before.puzzles->len);
  if (added->len > 0) {
    /* One move for all: inserting them one by one would take quadratic time. */
    n_following = puzzles->len - splice->position;
    g_ptr_array_set_size(puzzles, (int)(puzzles->len + added->len));
    memmove(puzzles->pdata + splice->position + added->len, puzzles->pdata + splice->position,
            n_following * sizeof(gpointer));
    for (guint i = 0; i < added->len; i++)
      puzzles->pdata[splice->position + i] = pg_puzzle_ref(added->pdata[i]);
  }
  self->index = splice->after.shown;
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_document_splice(PgDocument *self, guint position, guint n_removed, const PgPuzzle *const *added,
                   guint n_added, guint shown)
{
  const GPtrArray *puzzles = self->collection->puzzles;
  g_autoptr(GPtrArray) before = NULL;
  g_autoptr(GPtrArray) after = hold_puzzles(added, 0, n_added);
  g_autoptr(GError) error = NULL;
  PgSplice splice;
  PgBudget budget;

  g_assert(position + n_removed <= puzzles->len);
  g_assert(shown < MAX(puzzles->len - n_removed + n_added, 1));
  before = hold_puzzles((const PgPuzzle *const *)puzzles->pdata, position, n_removed);
  splice = (PgSplice){position, {before, self->index}, {after, shown}};
  budget = budget_after(self, &splice);
  if (!pg_budget_check(&budget, &error)) {
    g_signal_emit(self, refused_signal, 0, error->message);
    return FALSE;
  }
  pg_history_record(self->history, &splice);
  apply(self, &splice);
  return TRUE;
}

gboolean
pg_document_replace(PgDocument *self, const PgPuzzle *puzzle)
{
  return pg_puzzle_equal(puzzle, pg_document_get_puzzle(self)) ||
         pg_document_splice(self, self->index, 1, &puzzle, 1, self->index);
}

gboolean
pg_document_append(PgDocument *self, const PgPuzzle *puzzle)
{
  guint end = pg_document_get_length(self);

  return pg_document_splice(self, end, 0, &puzzle, 1, end);
}

gboolean
pg_document_can_undo(PgDocument *self)
{
  return pg_history_can_undo(self->history);
}

gboolean
pg_document_can_redo(PgDocument *self)
{
  return pg_history_can_redo(self->history);
}

void
pg_document_undo(PgDocument *self)
{
  if (pg_document_can_undo(self)) {
    PgSplice splice = pg_history_undo(self->history);

    apply(self, &splice);
  }
}

void
pg_document_redo(PgDocument *self)
{
  if (pg_document_can_redo(self)) {
    PgSplice splice = pg_history_redo(self->history);

    apply(self, &splice);
  }
}

void
pg_document_reset(PgDocument *self, PgCollection *collection)
{
  g_clear_pointer(&self->collection, pg_collection_free);
  self->collection = collection;
  self->budget = pg_budget_of(collection);
  self->index = 0;
  pg_history_clear(self->history);
  pg_document_mark_saved(self, pg_document_get_version(self));
}

const PgCollection *
pg_document_get_collection(PgDocument *self)
{
  return self->collection;
}

guint
pg_document_get_length(PgDocument *self)
{
  return self->collection->puzzles->len;
}

guint
pg_document_get_index(PgDocument *self)
{
  return self->index;
}

const PgPuzzle *
pg_document_get_puzzle(PgDocument *self)
{
  return pg_document_get_length(self) > 0 ? pg_collection_get(self->collection, self->index) : NULL;
}

char *
pg_document_name_puzzle(PgDocument *self, guint index)
{
  const char *title = pg_puzzle_get_text(pg_collection_get(self->collection, index), PG_TEXT_TITLE);

  if (*title != '\0')
    return g_strdelimit(g_strdup(title), "\r\n", ' ');
  /* Translators: the name of a puzzle without a title; %s is its number. */
  return g_strdup_printf(_("Puzzle %s"), pg_numeral(index + 1).text);
}

void
pg_document_show(PgDocument *self, guint index)
{
  g_assert(index < pg_document_get_length(self));
  if (index == self->index)
    return;
  self->index = index;
  g_signal_emit(self, changed_signal, 0);
}

guint64
pg_document_get_version(PgDocument *self)
{
  return pg_history_get_version(self->history);
}

void
pg_document_mark_saved(PgDocument *self, guint64 version)
{
  self->saved_version = version;
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_document_is_modified(PgDocument *self)
{
  return self->saved_version != pg_document_get_version(self);
}

PgDocument *
pg_document_new(void)
{
  return g_object_new(PG_TYPE_DOCUMENT, NULL);
}

static void
pg_document_finalize(GObject *object)
{
  PgDocument *self = PG_DOCUMENT(object);

  pg_collection_free(self->collection);
  pg_history_free(self->history);
  G_OBJECT_CLASS(pg_document_parent_class)->finalize(object);
}

static void
pg_document_class_init(PgDocumentClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_document_finalize;
  changed_signal = pg_signal_new(class, "changed");
  refused_signal = pg_signal_new_with(class, "refused", G_TYPE_STRING);
}

static void
pg_document_init(PgDocument *self)
{
  self->history = pg_history_new(PG_HISTORY_MAX_BYTES);
  pg_document_reset(self, pg_collection_new());
}
