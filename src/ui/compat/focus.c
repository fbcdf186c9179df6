#include "ui/compat/focus.h"

/* An entry that becomes insensitive is not told that it has lost the focus, and warns when its
 * cursor next blinks. Tried: GTK 4.8 to 4.14, 4.20 and 4.22 all do. */
void
pg_compat_release_focus(GtkWindow *window)
{
  gtk_window_set_focus(window, NULL);
}
