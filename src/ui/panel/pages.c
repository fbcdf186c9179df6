#include "ui/panel/pages.h"

#include "ui/widgets.h"

struct _PgPanelPages {
  GtkBox parent_instance;

  GtkStack *stack;

  guint64 view_serial;
  gboolean for_design; /* Whether the puzzle last seen is answered on the Design page. */
  gboolean switched;   /* Whether follow_document(), and not the user, chose the page on show. */
};

G_DEFINE_FINAL_TYPE(PgPanelPages, pg_panel_pages, GTK_TYPE_BOX)

void
pg_panel_pages_add(PgPanelPages *self, const char *name, const char *title, GtkWidget *page)
{
  gtk_stack_add_titled(self->stack, page, name, title);
}

void
pg_panel_pages_show(PgPanelPages *self, const char *name)
{
  gtk_stack_set_visible_child_name(self->stack, name);
}

static void
follow_document(PgPanelPages *self, PgDocument *document)
{
  gboolean for_design = pg_is_answered_in_design(pg_document_get_puzzle(document));
  gboolean switches =
      self->view_serial != pg_document_get_view_serial(document) && for_design != self->for_design;

  self->view_serial = pg_document_get_view_serial(document);
  self->for_design = for_design;
  if (switches && for_design &&
      g_str_equal(gtk_stack_get_visible_child_name(self->stack), "steps")) {
    pg_panel_pages_show(self, "design");
    self->switched = TRUE;
  } else if (switches && !for_design && self->switched) {
    pg_panel_pages_show(self, "steps");
  }
}

static void
on_page_changed(PgPanelPages *self)
{
  self->switched = FALSE;
}

static void
on_show_page(PgPanelPages *self, GVariant *parameter)
{
  const char *name = g_variant_get_string(parameter, NULL);

  if (gtk_stack_get_child_by_name(self->stack, name) != NULL)
    pg_panel_pages_show(self, name);
}

void
pg_panel_pages_bind(PgPanelPages *self, PgDocument *document, GActionMap *actions)
{
  g_autoptr(GSimpleAction) action = g_simple_action_new("show-page", G_VARIANT_TYPE_STRING);

  g_action_map_add_action(actions, G_ACTION(action));
  pg_listen(action, "activate", on_show_page, self);
  pg_listen(self->stack, "notify::visible-child", on_page_changed, self);
  pg_listen(document, "changed", follow_document, self);
}

static void
pg_panel_pages_class_init(PgPanelPagesClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pages");
}

static void
pg_panel_pages_init(PgPanelPages *self)
{
  GtkWidget *switcher;

  /* The stack is not homogeneous: a hidden page, measured at the height of the one on show, would
   * widen the window to fit its text. */
  self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                             FALSE, NULL);
  switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, NULL);
  pg_return_focus_after_clicks(switcher);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), switcher);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}
