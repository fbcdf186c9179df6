#include "ui/design/design-page.h"

#include "base/signals.h"
#include "ui/design/figures-section.h"
#include "ui/kind-ui.h"
#include "ui/resource-path.h"

enum {
  PAGE_MARGINS = 12 /* This is the page's top margin, and a little room below a section. */
};

struct _PgDesignPage {
  PgComponent parent_instance;

  GtkScrolledWindow *scroller;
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
follow_puzzle(PgDesignPage *self, gboolean is_edit)
{
  if (!is_edit)
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void
scroll_into_view(GtkWidget *section, GdkFrameClock *clock)
{
  GtkWidget *page = gtk_widget_get_ancestor(section, PG_TYPE_DESIGN_PAGE);
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func(clock, scroll_into_view, section);
  if (page != NULL && gtk_widget_compute_bounds(section, gtk_widget_get_parent(section), &bounds))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(PG_DESIGN_PAGE(page)->scroller),
                              bounds.origin.y, bounds.origin.y + bounds.size.height + PAGE_MARGINS);
}

void
pg_design_page_scroll_to(GtkWidget *section)
{
  if (gtk_widget_get_mapped(section))
    pg_listen(gtk_widget_get_frame_clock(section), "after-paint", scroll_into_view, section);
}

static void
pg_design_page_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(studio, "notify::kind", show_kind, component);
  pg_listen(studio, "puzzle-changed", follow_puzzle, component);
}

static void
pg_design_page_class_init(PgDesignPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_design_page_attach;

  gtk_widget_class_set_css_name(widget_class, "design");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("design-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgDesignPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, PgDesignPage, kinds);
  gtk_widget_class_bind_template_callback(widget_class, show_kind);
}

static void
pg_design_page_init(PgDesignPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
