#include "ui/shell/start-page.h"

#include "ui/resource-path.h"

struct _PgStartPage {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgStartPage, pg_start_page, PG_TYPE_COMPONENT)

static void
pg_start_page_class_init(PgStartPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("start-page.ui"));
}

static void
pg_start_page_init(PgStartPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
