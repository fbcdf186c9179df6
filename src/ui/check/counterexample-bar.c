#include "ui/check/counterexample-bar.h"

#include "ui/resource-path.h"

struct _PgCounterexampleBar {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgCounterexampleBar, pg_counterexample_bar, PG_TYPE_COMPONENT)

static void
pg_counterexample_bar_class_init(PgCounterexampleBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("counterexample-bar.ui"));
}

static void
pg_counterexample_bar_init(PgCounterexampleBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
