#include "ui/popovers.h"

#include <gtk/gtk.h>

static gboolean
on_any_unmap(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object(&values[0]);

  if (GTK_IS_POPOVER(widget))
    gtk_widget_set_visible(widget, FALSE);
  return TRUE;
}

/* A hook, since most popovers are private to GTK's own widgets. */
void
pg_popovers_follow_parents(void)
{
  GTypeClass *class = g_type_class_ref(GTK_TYPE_WIDGET);

  g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, on_any_unmap, NULL,
                             NULL);
  g_type_class_unref(class);
}
