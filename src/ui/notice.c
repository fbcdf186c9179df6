#include "ui/notice.h"

#include "ui/application.h"
#include "ui/widgets.h"

struct _PgNotice {
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PgNotice, pg_notice, ADW_TYPE_BIN)

static void
show(PgNotice *self, const char *text, gboolean is_error)
{
  pg_set_css_class(self, "failure", is_error);
  gtk_image_set_from_icon_name(self->icon,
                               is_error ? "dialog-error-symbolic" : "dialog-information-symbolic");
  gtk_label_set_text(self->label, text);
  pg_set_accessible_name(self, text);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void
pg_notice_show_error(PgNotice *self, const char *text)
{
  show(self, text, TRUE);
}

void
pg_notice_show_note(PgNotice *self, const char *text)
{
  show(self, text, FALSE);
}

void
pg_notice_hide(PgNotice *self)
{
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL)
    pg_return_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void
pg_notice_class_init(PgNoticeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_set_css_name(widget_class, "notice");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("notice.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgNotice, icon);
  gtk_widget_class_bind_template_child(widget_class, PgNotice, label);
  gtk_widget_class_bind_template_callback(widget_class, pg_notice_hide);
}

static void
pg_notice_init(PgNotice *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
