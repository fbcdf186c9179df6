/* The Keyboard Shortcuts window, made from the table in keys.c. libadwaita 1.6 deprecates the
 * window that gives it a search, so only this file names that. */
#pragma once

#include <gtk/gtk.h>

void pg_shortcuts_show(GtkApplicationWindow *parent);
