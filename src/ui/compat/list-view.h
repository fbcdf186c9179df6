#pragma once

#include <gtk/gtk.h>

/* Lets `view`, which has its model and its scrolled window, be emptied at any time. */
void pg_compat_guard_list_view(GtkListView *view);
