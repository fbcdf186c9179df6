#include "ui/message-bar.h"

#include "ui/resource-path.h"
#include "ui/widgets.h"

struct _PgMessageBar {
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PgMessageBar, pg_message_bar, ADW_TYPE_BIN)

static void
show(PgMessageBar *self, const char *text, gboolean is_error)
{
  pg_set_css_class(self, "failure", is_error);
  gtk_image_set_from_icon_name(self->icon,
                               is_error ? "dialog-error-symbolic" : "dialog-information-symbolic");
  gtk_label_set_text(self->label, text);
  pg_set_accessible_name(self, text);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void
pg_message_bar_show_error(PgMessageBar *self, const char *text)
{
  show(self, text, TRUE);
}

void
pg_message_bar_show_info(PgMessageBar *self, const char *text)
{
  show(self, text, FALSE);
}

void
pg_message_bar_hide(PgMessageBar *self)
{
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL)
    pg_return_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void
pg_message_bar_class_init(PgMessageBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_set_css_name(widget_class, "messagebar");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("message-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgMessageBar, icon);
  gtk_widget_class_bind_template_child(widget_class, PgMessageBar, label);
  gtk_widget_class_bind_template_callback(widget_class, pg_message_bar_hide);
}

static void
pg_message_bar_init(PgMessageBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
