#include "ui/compat/drop-down.h"

#include "ui/accessible.h"

/* The focus goes to a private button inside, which does not take the drop-down's name. Tried: GTK
 * 4.8 leaves it without a name, and 4.12, 4.14 and 4.22 name both after the chosen item. */
void
pg_compat_name_drop_down(GtkDropDown *choice, const char *name)
{
  gpointer parts[] = {choice, gtk_widget_get_first_child(GTK_WIDGET(choice))};

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    gtk_accessible_reset_relation(parts[i], GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    pg_set_accessible_name(parts[i], name);
  }
}
