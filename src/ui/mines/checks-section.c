#include "ui/mines/checks-section.h"

#include "ui/resource-path.h"

struct _PgChecksSection {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgChecksSection, pg_checks_section, PG_TYPE_COMPONENT)

GtkWidget *
pg_checks_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_CHECKS_SECTION, "studio", studio, NULL);
}

static void
pg_checks_section_class_init(PgChecksSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_set_css_name(widget_class, "checks");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("checks-section.ui"));
}

static void
pg_checks_section_init(PgChecksSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
