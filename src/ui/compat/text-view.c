#include "ui/compat/text-view.h"

#include "base/signals.h"

struct _PgTextView {
  GtkTextView parent_instance;
};

G_DEFINE_FINAL_TYPE(PgTextView, pg_text_view, GTK_TYPE_TEXT_VIEW)

static void
pg_text_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS(pg_text_view_parent_class)->css_changed(widget, change);
  gtk_widget_queue_resize(widget);
}

/* The buffer is not connected in init, since a template may yet give the view another. */
static void
pg_text_view_realize(GtkWidget *widget)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget));

  GTK_WIDGET_CLASS(pg_text_view_parent_class)->realize(widget);
  pg_listen(buffer, "changed", gtk_widget_queue_resize, widget);
  pg_listen(buffer, "mark-set", gtk_widget_queue_resize, widget);
}

static void
pg_text_view_class_init(PgTextViewClass *class)
{
  GTK_WIDGET_CLASS(class)->css_changed = pg_text_view_css_changed;
  GTK_WIDGET_CLASS(class)->realize = pg_text_view_realize;
}

static void
pg_text_view_init(PgTextView *self)
{
  pg_listen(self, "preedit-changed", gtk_widget_queue_resize, self);
}
