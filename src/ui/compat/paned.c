#include "ui/compat/paned.h"

#include "base/signals.h"
#include "ui/compat/versions.h"

/* GtkPaned hides its handle along with a child, but its gestures go on taking the clicks where the
 * handle was. That leaves a dead stripe down the other child. GTK 4.8 and 4.12 do this, and
 * 4.14, 4.20 and 4.22 do not. */
static void
follow_end_child(GtkPaned *paned, GParamSpec *spec, GtkWidget *child)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(paned));

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_GESTURE_DRAG(controller)) {
      gtk_event_controller_set_propagation_phase(
          controller, gtk_widget_get_visible(child) ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
  }
}

void
pg_compat_guard_paned(GtkPaned *paned)
{
  if (pg_compat_gtk_is_before(14))
    pg_listen(gtk_paned_get_end_child(paned), "notify::visible", follow_end_child, paned);
}
