#pragma once

#include <gtk/gtk.h>

/* Gives `choice` a name that says what is being chosen. */
void pg_compat_name_drop_down(GtkDropDown *choice, const char *name);
