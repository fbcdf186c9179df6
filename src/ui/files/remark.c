#include "ui/files/remark.h"

#include "ui/notice.h"
#include "ui/widgets.h"

struct _PgRemark {
  AdwBin parent_instance;

  PgNotice *notice;
  PgDocument *document;
  PgRemarkSubject subject;
  /* The document's, when the remark was made. */
  guint length;
  guint64 version, visit;
};

G_DEFINE_FINAL_TYPE(PgRemark, pg_remark, ADW_TYPE_BIN)

static gboolean
still_applies(PgRemark *self)
{
  if (self->subject == PG_REMARK_ON_LIST)
    return self->length == pg_document_get_length(self->document);
  return self->version == pg_document_get_version(self->document) &&
         self->visit == pg_document_get_visit(self->document);
}

static void
follow_document(PgRemark *self)
{
  if (!still_applies(self))
    pg_remark_hide(self);
}

PgRemark *
pg_remark_new(PgDocument *document, GtkWidget *sibling)
{
  PgRemark *self = g_object_new(PG_TYPE_REMARK, NULL);

  self->document = document;
  pg_listen(document, "changed", follow_document, self);
  pg_listen(document, "reset", pg_remark_hide, self);
  gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(sibling)), GTK_WIDGET(self), sibling);
  return self;
}

void
pg_remark_show(PgRemark *self, PgRemarkSubject subject, const char *text)
{
  self->subject = subject;
  self->length = pg_document_get_length(self->document);
  self->version = pg_document_get_version(self->document);
  self->visit = pg_document_get_visit(self->document);
  pg_notice_show_note(self->notice, text);
}

void
pg_remark_hide(PgRemark *self)
{
  pg_notice_hide(self->notice);
}

static void
pg_remark_class_init(PgRemarkClass *class)
{
}

static void
pg_remark_init(PgRemark *self)
{
  self->notice = g_object_new(PG_TYPE_NOTICE, "visible", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->notice));
}
