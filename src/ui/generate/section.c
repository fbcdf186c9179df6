#include "ui/generate/section.h"

#include <glib/gi18n.h>

GtkWidget *
pg_generate_section_new(PgStudio *studio)
{
  GtkWidget *button = gtk_button_new_with_label(_("Generate Puzzles…"));

  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.generate");
  gtk_widget_set_tooltip_text(button, _("Add New Puzzles Made to Order"));
  return button;
}
