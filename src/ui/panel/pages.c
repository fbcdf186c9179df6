#include "ui/panel/pages.h"

#include "ui/widgets.h"

struct _PgPanelPages {
  GtkBox parent_instance;

  GtkWidget *switcher;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE(PgPanelPages, pg_panel_pages, GTK_TYPE_BOX)

static void
update_switcher(PgPanelPages *self)
{
  int n_pages = 0;

  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->stack)); page != NULL;
       page = gtk_widget_get_next_sibling(page))
    n_pages += gtk_widget_get_visible(page);
  gtk_widget_set_visible(self->switcher, n_pages > 1);
}

void
pg_panel_pages_add(PgPanelPages *self, const char *name, const char *title, GtkWidget *page)
{
  GtkStackPage *entry = gtk_stack_add_titled(self->stack, page, name, title);

  g_object_bind_property(page, "visible", entry, "visible", G_BINDING_SYNC_CREATE);
  pg_listen(page, "notify::visible", update_switcher, self);
  update_switcher(self);
}

void
pg_panel_pages_show(PgPanelPages *self, const char *name)
{
  gtk_stack_set_visible_child_name(self->stack, name);
}

static void
pg_panel_pages_class_init(PgPanelPagesClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pages");
}

static void
pg_panel_pages_init(PgPanelPages *self)
{
  /* A hidden page, measured at the height of the one shown, would widen the window to fit its text.
   */
  self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                             FALSE, NULL);
  self->switcher =
      g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "visible", FALSE, NULL);
  pg_return_focus_after_clicks(self->switcher);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), self->switcher);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}
