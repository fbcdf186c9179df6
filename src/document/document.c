#include "document/document.h"

#include "core/bounds.h"
#include "core/words.h"
#include "document/discard.h"
#include "document/history.h"
#include "document/signals.h"

#include <glib/gi18n.h>

/* Puzzles with the history of their edits. */
typedef struct {
  PgCollection *collection;
  PgBudget budget;
  guint index;
  PgHistory *history;
} Contents;

struct _PgDocument {
  GObject parent_instance;

  Contents own;
  Contents scratch; /* Its collection has one puzzle, or is NULL. */
  guint64 visit;
  guint64 saved_version;
  guint64 typed_version; /* What the last typing made; 0 once that has ended. */
  PgField typed_field;
};

G_DEFINE_FINAL_TYPE(PgDocument, pg_document, G_TYPE_OBJECT)

static guint changed_signal, leaving_signal, reset_signal, refused_signal;

static GPtrArray *
hold_puzzles(const PgPuzzle *const *puzzles, guint first, guint count)
{
  GPtrArray *held = pg_puzzle_array_new();

  for (guint i = first; i < first + count; i++)
    g_ptr_array_add(held, pg_puzzle_ref(puzzles[i]));
  return held;
}

static void
fill_contents(Contents *contents, PgCollection *collection)
{
  contents->collection = collection;
  contents->budget = pg_budget_of(collection);
  contents->index = 0;
  pg_history_clear(contents->history);
}

gboolean
pg_document_has_scratch(PgDocument *self)
{
  return self->scratch.collection != NULL;
}

static Contents *
get_viewed(PgDocument *self)
{
  return pg_document_has_scratch(self) ? &self->scratch : &self->own;
}

static void
drop_scratch(PgDocument *self)
{
  if (!pg_document_has_scratch(self))
    return;
  g_clear_pointer(&self->scratch.collection, pg_collection_free);
  pg_history_clear(self->scratch.history);
  pg_document_end_typing(self);
  self->visit++;
}

static void
apply(PgDocument *self, Contents *contents, const PgSplice *splice)
{
  contents->budget = pg_splice_budget_after(splice, contents->budget);
  pg_splice_apply(splice, contents->collection);
  if (!pg_splice_keeps_view(splice, contents->index))
    self->visit++;
  contents->index = splice->after.shown;
  if (contents == &self->own)
    drop_scratch(self);
  g_signal_emit(self, changed_signal, 0);
}

static gboolean
admit(PgDocument *self, const Contents *contents, const PgSplice *splice)
{
  g_autoptr(GError) error = NULL;
  PgBudget budget = pg_splice_budget_after(splice, contents->budget);

  if (pg_budget_check(&budget, &error))
    return TRUE;
  g_signal_emit(self, refused_signal, 0, error->message);
  return FALSE;
}

static gboolean
commit(PgDocument *self, Contents *contents, const PgSplice *splice)
{
  if (!admit(self, contents, splice))
    return FALSE;
  pg_history_record(contents->history, splice);
  apply(self, contents, splice);
  return TRUE;
}

static GPtrArray *
hold_range(const Contents *contents, guint first, guint count)
{
  return hold_puzzles((const PgPuzzle *const *)contents->collection->puzzles->pdata, first, count);
}

static gboolean
commit_splice(PgDocument *self, Contents *contents, guint position, guint n_removed,
              const PgPuzzle *const *added, guint n_added, guint shown)
{
  guint length = contents->collection->puzzles->len;
  g_autoptr(GPtrArray) before = NULL;
  g_autoptr(GPtrArray) after = hold_puzzles(added, 0, n_added);

  g_assert(position + n_removed <= length);
  g_assert(shown < MAX(length - n_removed + n_added, 1));
  before = hold_range(contents, position, n_removed);
  return commit(self, contents, &(PgSplice){position, {before, contents->index}, {after, shown}});
}

gboolean
pg_document_replace(PgDocument *self, const PgPuzzle *puzzle)
{
  Contents *viewed = get_viewed(self);

  return pg_puzzle_equal(puzzle, pg_document_get_puzzle(self)) ||
         commit_splice(self, viewed, viewed->index, 1, &puzzle, 1, viewed->index);
}

static void
emit_leaving(PgDocument *self)
{
  g_signal_emit(self, leaving_signal, 0);
}

gboolean
pg_document_splice(PgDocument *self, guint position, guint n_removed, const PgPuzzle *const *added,
                   guint n_added, guint shown)
{
  emit_leaving(self);
  return commit_splice(self, &self->own, position, n_removed, added, n_added, shown);
}

gboolean
pg_document_append(PgDocument *self, const PgPuzzle *puzzle)
{
  guint end = pg_document_get_length(self);

  return pg_document_splice(self, end, 0, &puzzle, 1, end);
}

gboolean
pg_document_duplicate(PgDocument *self)
{
  const PgPuzzle *puzzle;

  emit_leaving(self);
  puzzle = pg_document_get_puzzle(self);
  return commit_splice(self, &self->own, self->own.index + 1, 0, &puzzle, 1, self->own.index + 1);
}

gboolean
pg_document_delete(PgDocument *self)
{
  gboolean has_next = self->own.index + 1 < pg_document_get_length(self);
  guint shown = has_next || self->own.index == 0 ? self->own.index : self->own.index - 1;

  g_assert(!pg_document_has_scratch(self));
  return pg_document_splice(self, self->own.index, 1, NULL, 0, shown);
}

gboolean
pg_document_move(PgDocument *self, guint from, guint to)
{
  g_autoptr(GPtrArray) moved = NULL;

  g_assert(MAX(from, to) < pg_document_get_length(self));
  if (from == to)
    return TRUE;
  emit_leaving(self);
  moved = hold_range(&self->own, from, 1);
  return commit(self, &self->own,
                &(PgSplice){from, {moved, from}, {moved, to}, (int)to - (int)from});
}

const char *
pg_document_get_field(PgDocument *self, PgField field)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self);

  if (field == PG_FIELD_DOCUMENT_TITLE)
    return self->own.collection->title != NULL ? self->own.collection->title : "";
  return puzzle != NULL ? pg_puzzle_get_text(puzzle, (PgText)field) : "";
}

static gboolean
commit_typing(PgDocument *self, Contents *contents, PgField field, const PgSplice *splice)
{
  PgHistory *history = contents->history;

  if (!admit(self, contents, splice))
    return FALSE;
  if (field == self->typed_field && self->typed_version == pg_history_get_version(history) &&
      (contents != &self->own || pg_document_is_modified(self)) && !pg_history_can_redo(history))
    pg_history_amend(history, splice);
  else
    pg_history_record(history, splice);
  self->typed_field = field;
  self->typed_version = pg_history_get_version(history);
  apply(self, contents, splice);
  return TRUE;
}

gboolean
pg_document_type(PgDocument *self, PgField field, const char *text)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self);
  Contents *contents = field == PG_FIELD_DOCUMENT_TITLE ? &self->own : get_viewed(self);
  guint index = contents->index;
  g_autoptr(GPtrArray) before = pg_puzzle_array_new();
  g_autoptr(GPtrArray) after = pg_puzzle_array_new();
  g_autoptr(GRefString) old_title = NULL;
  g_autoptr(GRefString) new_title = NULL;

  if (g_str_equal(text, pg_document_get_field(self, field)))
    return TRUE;
  if (field == PG_FIELD_DOCUMENT_TITLE) {
    old_title = g_ref_string_new(pg_document_get_field(self, field));
    new_title = g_ref_string_new(text);
  } else if (puzzle != NULL) {
    g_ptr_array_add(before, pg_puzzle_ref(puzzle));
    g_ptr_array_add(after, pg_puzzle_with_text(puzzle, (PgText)field, text));
  } else {
    return FALSE;
  }
  return commit_typing(self, contents, field,
                       &(PgSplice){index, {before, index, old_title}, {after, index, new_title}});
}

void
pg_document_end_typing(PgDocument *self)
{
  self->typed_version = 0;
}

gboolean
pg_document_can_undo(PgDocument *self)
{
  return pg_history_can_undo(get_viewed(self)->history);
}

gboolean
pg_document_can_redo(PgDocument *self)
{
  return pg_history_can_redo(get_viewed(self)->history);
}

void
pg_document_undo(PgDocument *self)
{
  if (pg_document_can_undo(self)) {
    PgSplice splice = pg_history_undo(get_viewed(self)->history);

    apply(self, get_viewed(self), &splice);
  }
}

void
pg_document_redo(PgDocument *self)
{
  if (pg_document_can_redo(self)) {
    PgSplice splice = pg_history_redo(get_viewed(self)->history);

    apply(self, get_viewed(self), &splice);
  }
}

void
pg_document_reset(PgDocument *self, PgCollection *collection)
{
  drop_scratch(self);
  g_clear_pointer(&self->own.collection, pg_discard_collection);
  fill_contents(&self->own, collection);
  self->visit++;
  pg_document_mark_saved(self, pg_document_get_version(self));
  g_signal_emit(self, reset_signal, 0);
}

const PgCollection *
pg_document_get_collection(PgDocument *self)
{
  return self->own.collection;
}

guint
pg_document_get_length(PgDocument *self)
{
  return self->own.collection->puzzles->len;
}

guint
pg_document_get_index(PgDocument *self)
{
  return self->own.index;
}

guint64
pg_document_get_visit(PgDocument *self)
{
  return self->visit;
}

const PgPuzzle *
pg_document_get_puzzle(PgDocument *self)
{
  const Contents *viewed = get_viewed(self);

  return pg_document_get_length(self) > 0 ? pg_collection_get(viewed->collection, viewed->index)
                                          : NULL;
}

static char *
name_puzzle(const PgPuzzle *puzzle, guint index)
{
  const char *title = pg_puzzle_get_text(puzzle, PG_TEXT_TITLE);

  if (*title != '\0')
    return pg_text_shorten(title, PG_MAX_NAME_CHARACTERS);
  /* Translators: the name of a puzzle without a title; %s is its number. */
  return g_strdup_printf(_("Puzzle %s"), pg_numeral(index + 1).text);
}

char *
pg_document_name_puzzle(PgDocument *self, guint index)
{
  return name_puzzle(pg_collection_get(self->own.collection, index), index);
}

char *
pg_document_name_puzzle_in_view(PgDocument *self)
{
  return name_puzzle(pg_document_get_puzzle(self), pg_document_has_scratch(self)
                                                       ? pg_document_get_length(self)
                                                       : self->own.index);
}

static void
announce_visit(PgDocument *self)
{
  self->visit++;
  pg_document_end_typing(self);
  g_signal_emit(self, changed_signal, 0);
}

void
pg_document_show(PgDocument *self, guint index)
{
  g_assert(index < pg_document_get_length(self));
  if (index == self->own.index && !pg_document_has_scratch(self))
    return;
  emit_leaving(self);
  drop_scratch(self);
  self->own.index = index;
  announce_visit(self);
}

gboolean
pg_document_can_turn(PgDocument *self, int offset)
{
  return pg_document_has_scratch(self) || self->own.index + offset < pg_document_get_length(self);
}

void
pg_document_turn(PgDocument *self, int offset)
{
  pg_document_show(self, self->own.index + (pg_document_has_scratch(self) ? 0 : offset));
}

void
pg_document_show_scratch(PgDocument *self, const PgPuzzle *puzzle)
{
  PgCollection *collection = pg_collection_new();

  g_assert(pg_document_get_length(self) > 0);
  g_ptr_array_add(collection->puzzles, pg_puzzle_ref(puzzle));
  emit_leaving(self);
  drop_scratch(self);
  fill_contents(&self->scratch, collection);
  announce_visit(self);
}

guint64
pg_document_get_version(PgDocument *self)
{
  return pg_history_get_version(self->own.history);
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

  drop_scratch(self);
  pg_history_free(self->scratch.history);
  pg_discard_collection(self->own.collection);
  pg_history_free(self->own.history);
  G_OBJECT_CLASS(pg_document_parent_class)->finalize(object);
}

static void
pg_document_class_init(PgDocumentClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_document_finalize;
  changed_signal = pg_signal_new(class, "changed");
  leaving_signal = pg_signal_new(class, "leaving");
  reset_signal = pg_signal_new(class, "reset");
  refused_signal = pg_signal_new_with(class, "refused", G_TYPE_STRING);
}

static void
pg_document_init(PgDocument *self)
{
  self->own.history = pg_history_new(PG_HISTORY_MAX_BYTES);
  self->scratch.history = pg_history_new(PG_HISTORY_MAX_BYTES);
  pg_document_reset(self, pg_collection_new());
}
