#pragma once

#include <gtk/gtk.h>

/* Lets a list or grid view, which has its `model` and scrolled window, be emptied at any time. */
void pg_compat_guard_list_view(GtkWidget *view, GListModel *model);
