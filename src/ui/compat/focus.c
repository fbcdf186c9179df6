#include "ui/compat/focus.h"

#include "ui/compat/versions.h"

/* An entry that becomes insensitive is not told that it has lost the focus, and warns when its
 * cursor next blinks. Tried: up to GTK 4.20 it does, and 4.22 does not. */
void
pg_compat_release_focus(GtkWindow *window)
{
  if (pg_compat_gtk_is_before(22))
    gtk_window_set_focus(window, NULL);
}
