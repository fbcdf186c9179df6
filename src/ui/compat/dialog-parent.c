#include "ui/compat/dialog-parent.h"

static gboolean
destroy_window(gpointer window)
{
  gtk_window_destroy(window);
  return G_SOURCE_REMOVE;
}

/* The message dialog of libadwaita 1.2 uses its parent after it has given its answer, so the parent
 * goes from an idle. Later releases have not been tried. */
void
pg_compat_destroy_parent(GtkWindow *window)
{
  g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(window), g_object_unref);
}
