#include "ui/design/design-page.h"

#include "ui/kind-ui.h"
#include "ui/widgets.h"

struct _PgDesignPage {
  AdwBin parent_instance;

  GtkStack *kinds;
  PgStudio *studio;
};

G_DEFINE_FINAL_TYPE(PgDesignPage, pg_design_page, ADW_TYPE_BIN)

static GtkWidget *
make_sections(PgDesignPage *self, const PgKind *kind)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class(box, "sections");
  for (const PgSectionFactory *make = pg_kind_ui(kind)->sections; *make != NULL; make++)
    gtk_box_append(GTK_BOX(box), (*make)(self->studio));
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", box,
                      NULL);
}

static void
show_kind(PgDesignPage *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(pg_studio_get_document(self->studio));

  if (puzzle == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (gtk_stack_get_child_by_name(self->kinds, puzzle->kind->id) == NULL)
    gtk_stack_add_named(self->kinds, make_sections(self, puzzle->kind), puzzle->kind->id);
  gtk_stack_set_visible_child_name(self->kinds, puzzle->kind->id);
}

GtkWidget *
pg_design_page_new(PgStudio *studio)
{
  PgDesignPage *self = g_object_new(PG_TYPE_DESIGN_PAGE, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_document(studio), "changed", show_kind, self);
  g_signal_connect_after(self, "map", G_CALLBACK(show_kind), NULL);
  return GTK_WIDGET(self);
}

static void
pg_design_page_finalize(GObject *object)
{
  g_object_unref(PG_DESIGN_PAGE(object)->studio);
  G_OBJECT_CLASS(pg_design_page_parent_class)->finalize(object);
}

static void
pg_design_page_class_init(PgDesignPageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_design_page_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "design");
}

static void
pg_design_page_init(PgDesignPage *self)
{
  self->kinds = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->kinds));
}
