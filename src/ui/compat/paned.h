#pragma once

#include <gtk/gtk.h>

/* Lets `paned`, which has its end child, hide that child without losing any click on the other. */
void pg_compat_guard_paned(GtkPaned *paned);
