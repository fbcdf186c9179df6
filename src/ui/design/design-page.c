#include "ui/design/design-page.h"

#include "ui/design/figures-section.h"
#include "ui/kind-ui.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

struct _PgDesignPage {
  PgComponent parent_instance;

  GtkStack *kinds;
};

G_DEFINE_FINAL_TYPE(PgDesignPage, pg_design_page, PG_TYPE_COMPONENT)

static GtkWidget *
make_sections(PgStudio *studio, const PgKind *kind)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class(box, "sections");
  gtk_box_append(GTK_BOX(box), pg_figures_section_new(studio));
  for (const PgSectionFactory *make = pg_kind_ui(kind)->sections; *make != NULL; make++)
    gtk_box_append(GTK_BOX(box), (*make)(studio));
  return box;
}

static void
show_kind(PgDesignPage *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgKind *kind = pg_studio_get_kind(studio);

  if (kind == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (gtk_stack_get_child_by_name(self->kinds, kind->id) == NULL)
    gtk_stack_add_named(self->kinds, make_sections(studio, kind), kind->id);
  gtk_stack_set_visible_child_name(self->kinds, kind->id);
}

static void
pg_design_page_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(studio, "notify::kind", show_kind, component);
}

static void
pg_design_page_class_init(PgDesignPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_design_page_attach;

  gtk_widget_class_set_css_name(widget_class, "design");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("design-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgDesignPage, kinds);
  gtk_widget_class_bind_template_callback(widget_class, show_kind);
}

static void
pg_design_page_init(PgDesignPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
