#include "ui/files/expiring-bar.h"

#include "ui/message-bar.h"
#include "ui/widgets.h"

struct _PgExpiringBar {
  AdwBin parent_instance;

  PgMessageBar *message_bar;
  PgDocument *document;
  PgExpiry expiry;
  /* These are the document's values from when the message was shown. */
  guint length;
  guint64 version, view_serial;
};

G_DEFINE_FINAL_TYPE(PgExpiringBar, pg_expiring_bar, ADW_TYPE_BIN)

static gboolean
still_applies(PgExpiringBar *self)
{
  if (self->expiry == PG_EXPIRES_WITH_LIST)
    return self->length == pg_document_get_length(self->document);
  return self->version == pg_document_get_version(self->document) &&
         self->view_serial == pg_document_get_view_serial(self->document);
}

static void
follow_document(PgExpiringBar *self)
{
  if (!still_applies(self))
    pg_expiring_bar_hide(self);
}

PgExpiringBar *
pg_expiring_bar_new(PgDocument *document, GtkWidget *sibling)
{
  PgExpiringBar *self = g_object_new(PG_TYPE_EXPIRING_BAR, NULL);

  self->document = document;
  pg_listen(document, "changed", follow_document, self);
  pg_listen(document, "reset", pg_expiring_bar_hide, self);
  gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(sibling)), GTK_WIDGET(self), sibling);
  return self;
}

void
pg_expiring_bar_show(PgExpiringBar *self, PgExpiry expiry, const char *text)
{
  self->expiry = expiry;
  self->length = pg_document_get_length(self->document);
  self->version = pg_document_get_version(self->document);
  self->view_serial = pg_document_get_view_serial(self->document);
  pg_message_bar_show_info(self->message_bar, text);
}

void
pg_expiring_bar_hide(PgExpiringBar *self)
{
  pg_message_bar_hide(self->message_bar);
}

static void
pg_expiring_bar_class_init(PgExpiringBarClass *class)
{
}

static void
pg_expiring_bar_init(PgExpiringBar *self)
{
  self->message_bar = g_object_new(PG_TYPE_MESSAGE_BAR, "visible", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->message_bar));
}
