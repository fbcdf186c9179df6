#pragma once

#include <gtk/gtk.h>

/* Destroys `window` in answer to one of its own dialogs. */
void pg_compat_destroy_parent(GtkWindow *window);
