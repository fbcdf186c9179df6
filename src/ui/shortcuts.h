/* The Keyboard Shortcuts window, made from the table in keys.c. It is an AdwPreferencesWindow, for
 * the search. libadwaita 1.6 deprecates that class, so only shortcuts.c names it. */
#pragma once

#include <gtk/gtk.h>

void pg_shortcuts_show(GtkApplicationWindow *parent);
