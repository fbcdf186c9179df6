#include "ui/compat/folded-entry.h"

#include <string.h>

#define FOLD_KEY "fold"
#define MARK "⋯"

enum {
  MAX_CHARACTERS = 500,
  /* A folded text shows fewer, so that there is room to type before it is folded again. */
  START_CHARACTERS = 200,
};

typedef struct {
  GtkEditable *entry; /* The entry owns the fold. */
  char *rest;         /* What the mark stands for, or NULL. */
  char *pending;      /* The whole text, after an insertion that was too long to show. */
  guint idle;
} Fold;

static void
free_fold(gpointer data)
{
  Fold *fold = data;

  g_clear_handle_id(&fold->idle, g_source_remove);
  g_free(fold->rest);
  g_free(fold->pending);
  g_free(fold);
}

static Fold *
get_fold(GtkEditable *entry)
{
  return g_object_get_data(G_OBJECT(entry), FOLD_KEY);
}

/* Returns the entry's characters from `start` to `end` (-1 for all), with the mark expanded. */
static char *
unfold(const Fold *fold, int start, int end)
{
  g_autofree char *shown = gtk_editable_get_chars(fold->entry, start, end);
  GString *text = g_string_new(shown);

  if (fold->rest != NULL)
    g_string_replace(text, MARK, fold->rest, 1);
  return g_string_free(text, FALSE);
}

char *
pg_folded_entry_dup_text(GtkEditable *entry)
{
  return unfold(get_fold(entry), 0, -1);
}

void
pg_folded_entry_set_text(GtkEditable *entry, const char *text)
{
  Fold *fold = get_fold(entry);
  g_autoptr(GString) shown = g_string_new(text);

  g_clear_handle_id(&fold->idle, g_source_remove);
  g_clear_pointer(&fold->pending, g_free);
  g_clear_pointer(&fold->rest, g_free);
  if (g_utf8_strlen(text, -1) > MAX_CHARACTERS) {
    const char *end = g_utf8_offset_to_pointer(text, START_CHARACTERS);
    const char *own_mark = g_strstr_len(text, end - text, MARK);

    if (own_mark != NULL)
      end = own_mark;
    fold->rest = g_strdup(end);
    g_string_append(g_string_truncate(shown, end - text), MARK);
  }
  /* The hidden rest may have changed although the text on show has not. */
  if (g_str_equal(shown->str, gtk_editable_get_text(entry)))
    g_signal_emit_by_name(entry, "changed");
  else
    gtk_editable_set_text(entry, shown->str);
}

static gboolean
show_pending(gpointer data)
{
  Fold *fold = data;
  g_autofree char *text = g_steal_pointer(&fold->pending);

  fold->idle = 0;
  pg_folded_entry_set_text(fold->entry, text);
  gtk_editable_set_position(fold->entry, -1);
  return G_SOURCE_REMOVE;
}

/* GTK forbids setting the text during "insert-text", so an idle sets it before the next key. */
static void
on_insert(GtkEditable *inner, const char *text, int length, int *position, Fold *fold)
{
  g_autofree char *inserted = g_strndup(text, length < 0 ? strlen(text) : (gsize)length);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (g_utf8_strlen(gtk_editable_get_text(inner), -1) + g_utf8_strlen(inserted, -1) <=
      MAX_CHARACTERS)
    return;
  g_signal_stop_emission_by_name(inner, "insert-text");
  before = unfold(fold, 0, *position);
  after = unfold(fold, *position, -1);
  g_free(fold->pending);
  fold->pending = g_strconcat(before, inserted, after, NULL);
  if (fold->idle == 0)
    fold->idle = g_idle_add_full(G_PRIORITY_HIGH, show_pending, fold, NULL);
}

static void
on_copied(GtkWidget *inner, Fold *fold)
{
  int start;
  int end;

  if (fold->rest != NULL && gtk_editable_get_selection_bounds(fold->entry, &start, &end)) {
    g_autofree char *text = unfold(fold, start, end);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(inner), text);
  }
}

static void
on_cut(GtkWidget *inner, Fold *fold)
{
  if (fold->rest == NULL)
    return;
  g_signal_stop_emission_by_name(inner, "cut-clipboard");
  on_copied(inner, fold);
  gtk_editable_delete_selection(fold->entry);
}

void
pg_folded_entry_attach(GtkEditable *entry)
{
  GtkEditable *inner = gtk_editable_get_delegate(entry);
  Fold *fold = g_new0(Fold, 1);

  fold->entry = entry;
  g_object_set_data_full(G_OBJECT(entry), FOLD_KEY, fold, free_fold);
  g_signal_connect(inner, "insert-text", G_CALLBACK(on_insert), fold);
  g_signal_connect_after(inner, "copy-clipboard", G_CALLBACK(on_copied), fold);
  g_signal_connect(inner, "cut-clipboard", G_CALLBACK(on_cut), fold);
}
