#include "ui/modes/mode-panels.h"

#include "kinds/kinds.h"
#include "ui/kind-ui.h"

struct _PgModePanels {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgModePanels, pg_mode_panels, PG_TYPE_COMPONENT)

static void
pg_mode_panels_attach(PgComponent *component, PgStudio *studio)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (pg_kind_ui(*kind)->mode_panel != NULL)
      gtk_box_append(GTK_BOX(box), pg_kind_ui(*kind)->mode_panel(studio));
  }
  adw_bin_set_child(ADW_BIN(component), box);
}

static void
pg_mode_panels_class_init(PgModePanelsClass *class)
{
  PG_COMPONENT_CLASS(class)->attach = pg_mode_panels_attach;
}

static void
pg_mode_panels_init(PgModePanels *self)
{
}
