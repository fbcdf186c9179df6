#include "ui/accessible.h"

void
pg_set_accessible_name(gpointer widget, const char *name)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pg_set_accessible_description(gpointer widget, const char *description)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GtkWidget *
pg_decorative_icon_new(const char *name)
{
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
