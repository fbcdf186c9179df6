#pragma once

#include <gtk/gtk.h>

/* Destroys `dialog` and takes over the reference to it. A "response" handler may call this. */
void pg_compat_release_native_dialog(GtkNativeDialog *dialog);
