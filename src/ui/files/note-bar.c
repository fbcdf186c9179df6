#include "ui/files/note-bar.h"

#include "ui/message-bar.h"
#include "ui/widgets.h"

struct _PgNoteBar {
  AdwBin parent_instance;

  PgMessageBar *message_bar;
  PgDocument *document;
  PgNoteSubject subject;
  /* The document's, when the remark was made. */
  guint length;
  guint64 version, view_serial;
};

G_DEFINE_FINAL_TYPE(PgNoteBar, pg_note_bar, ADW_TYPE_BIN)

static gboolean
still_applies(PgNoteBar *self)
{
  if (self->subject == PG_NOTE_ON_LIST)
    return self->length == pg_document_get_length(self->document);
  return self->version == pg_document_get_version(self->document) &&
         self->view_serial == pg_document_get_view_serial(self->document);
}

static void
follow_document(PgNoteBar *self)
{
  if (!still_applies(self))
    pg_note_bar_hide(self);
}

PgNoteBar *
pg_note_bar_new(PgDocument *document, GtkWidget *sibling)
{
  PgNoteBar *self = g_object_new(PG_TYPE_NOTE_BAR, NULL);

  self->document = document;
  pg_listen(document, "changed", follow_document, self);
  pg_listen(document, "reset", pg_note_bar_hide, self);
  gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(sibling)), GTK_WIDGET(self), sibling);
  return self;
}

void
pg_note_bar_show(PgNoteBar *self, PgNoteSubject subject, const char *text)
{
  self->subject = subject;
  self->length = pg_document_get_length(self->document);
  self->version = pg_document_get_version(self->document);
  self->view_serial = pg_document_get_view_serial(self->document);
  pg_message_bar_show_note(self->message_bar, text);
}

void
pg_note_bar_hide(PgNoteBar *self)
{
  pg_message_bar_hide(self->message_bar);
}

static void
pg_note_bar_class_init(PgNoteBarClass *class)
{
}

static void
pg_note_bar_init(PgNoteBar *self)
{
  self->message_bar = g_object_new(PG_TYPE_MESSAGE_BAR, "visible", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->message_bar));
}
