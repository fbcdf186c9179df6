#include "ui/popovers.h"

#include "ui/widgets.h"

static void
on_any_unmap(GtkWidget *widget)
{
  if (GTK_IS_POPOVER(widget))
    gtk_widget_set_visible(widget, FALSE);
}

/* A hook, since most popovers are private to GTK's own widgets. */
void
pg_popovers_follow_parents(void)
{
  pg_hook_all_widgets("unmap", on_any_unmap);
}
