/* What a screen reader says of a widget, where a template cannot set it. */
#pragma once

#include <gtk/gtk.h>

void pg_set_accessible_name(gpointer widget, const char *name);
void pg_set_accessible_description(gpointer widget, const char *description);
/* Returns an icon that screen readers skip. */
GtkWidget *pg_decorative_icon_new(const char *name);
