/* Libadwaita has AdwBreakpoint only from 1.4 on, so a window restyles itself for its size. */
#pragma once

#include <gtk/gtk.h>

typedef void (*PgSizeFunc)(GtkWindow *window, int width, int height);

/* Calls `restyle` after each frame in which the window has another size. */
void pg_compat_watch_size(GtkWindow *window, PgSizeFunc restyle);
