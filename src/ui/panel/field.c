#include "ui/panel/field.h"

#include "core/bounds.h"
#include "ui/widgets.h"

enum {
  MAX_WRAPPED_BYTES = 4096
};

#define PG_TYPE_FIELD_TIE (pg_field_tie_get_type())
G_DECLARE_FINAL_TYPE(PgFieldTie, pg_field_tie, PG, FIELD_TIE, GObject)

struct _PgFieldTie {
  GObject parent_instance;

  GtkWidget *widget; /* Owns the tie. */
  PgDocument *document;
  PgField field;
  gboolean copying; /* Whether a change on one side is on its way to the other. */
  guint restore_source;
};

G_DEFINE_FINAL_TYPE(PgFieldTie, pg_field_tie, G_TYPE_OBJECT)

/* Has the property "text" and the signal "changed". */
static gpointer
get_holder(PgFieldTie *self)
{
  if (GTK_IS_TEXT_VIEW(self->widget))
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->widget));
  return self->widget;
}

static char *
dup_text(PgFieldTie *self)
{
  char *text;

  g_object_get(get_holder(self), "text", &text, NULL);
  return text;
}

static void
follow_document(PgFieldTie *self)
{
  const char *wanted = pg_document_get_field(self->document, self->field);
  g_autofree char *shown = NULL;

  if (self->copying)
    return;
  shown = dup_text(self);
  if (g_str_equal(shown, wanted))
    return;
  self->copying = TRUE;
  g_object_set(get_holder(self), "text", wanted, NULL);
  self->copying = FALSE;
}

static gboolean
restore(gpointer user_data)
{
  PgFieldTie *self = user_data;

  self->restore_source = 0;
  follow_document(self);
  return G_SOURCE_REMOVE;
}

static void
on_typed(PgFieldTie *self)
{
  g_autofree char *text = NULL;

  if (self->copying)
    return;
  text = dup_text(self);
  self->copying = TRUE;
  /* The widget is in mid-change, so a refused text is taken back later, before layout. */
  if (!pg_document_type(self->document, self->field, text) && self->restore_source == 0)
    self->restore_source = g_idle_add_full(G_PRIORITY_HIGH, restore, self, NULL);
  self->copying = FALSE;
}

/* An entry would cut such a text short without a word, so the document gets to refuse it first. */
static void
on_entry_insert(PgFieldTie *self, const char *text, int length, int *position,
                GtkEditable *editable)
{
  g_autoptr(GString) whole = g_string_new(gtk_editable_get_text(editable));

  g_string_append_len(whole, text, length);
  if (!self->copying && whole->len > PG_MAX_TEXT_BYTES) {
    g_signal_stop_emission_by_name(editable, "insert-text");
    pg_document_type(self->document, self->field, whole->str);
  }
}

/* Wrapping one huge paragraph would hold up the main loop, so such a text scrolls sideways. */
static void
choose_wrapping(PgFieldTie *self)
{
  g_autofree char *text = dup_text(self);
  gsize run = 0;

  for (const char *c = text; *c != '\0' && run <= MAX_WRAPPED_BYTES; c++)
    run = *c == '\n' ? 0 : run + 1;
  gtk_text_view_set_wrap_mode(GTK_TEXT_VIEW(self->widget),
                              run > MAX_WRAPPED_BYTES ? GTK_WRAP_NONE : GTK_WRAP_WORD_CHAR);
}

static void
on_destroy(GtkWidget *widget)
{
  g_object_set_data(G_OBJECT(widget), "field-tie", NULL);
}

void
pg_field_bind(GtkWidget *widget, PgDocument *document, PgField field)
{
  PgFieldTie *self = g_object_new(PG_TYPE_FIELD_TIE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->widget = widget;
  self->document = g_object_ref(document);
  self->field = field;
  g_object_set_data_full(G_OBJECT(widget), "field-tie", self, g_object_unref);
  g_signal_connect(widget, "destroy", G_CALLBACK(on_destroy), NULL);
  pg_listen(document, "changed", follow_document, self);
  pg_listen(get_holder(self), "changed", on_typed, self);
  if (GTK_IS_ENTRY(widget)) {
    pg_listen(gtk_editable_get_delegate(GTK_EDITABLE(widget)), "insert-text", on_entry_insert,
              self);
    g_signal_connect(widget, "activate", G_CALLBACK(pg_return_focus), NULL);
  } else {
    pg_listen(get_holder(self), "changed", choose_wrapping, self);
  }

  pg_listen(focus, "leave", pg_document_end_typing, document);
  gtk_widget_add_controller(widget, focus);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("win.focus-board")));
  gtk_widget_add_controller(widget, keys);
}

static void
pg_field_tie_dispose(GObject *object)
{
  PgFieldTie *self = PG_FIELD_TIE(object);

  g_clear_handle_id(&self->restore_source, g_source_remove);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(pg_field_tie_parent_class)->dispose(object);
}

static void
pg_field_tie_class_init(PgFieldTieClass *class)
{
  G_OBJECT_CLASS(class)->dispose = pg_field_tie_dispose;
}

static void
pg_field_tie_init(PgFieldTie *self)
{
}
