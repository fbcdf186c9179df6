/* Short forms for actions and shortcuts. */
#pragma once

#include <gtk/gtk.h>

void pg_enable_action(gpointer action_map, const char *name, gboolean enabled);
void pg_set_action_state(gpointer action_map, const char *name, GVariant *state);
/* Adds a shortcut to a GtkShortcutController, and takes over `action`. `keys` has the syntax of
 * gtk_shortcut_trigger_parse_string(). The controller owns the result. */
GtkShortcut *pg_add_shortcut(GtkEventController *controller, const char *keys,
                             GtkShortcutAction *action);
/* Sends the keyboard to the board, for a key such as Enter that ends work in `widget`. Clicks,
 * closing menus and vanishing widgets need no call: see shell/focus-keeper.h. */
void pg_focus_board(GtkWidget *widget);
