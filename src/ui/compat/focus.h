#pragma once

#include <gtk/gtk.h>

/* Lets the widget that has the focus in `window` be made insensitive. */
void pg_compat_release_focus(GtkWindow *window);
