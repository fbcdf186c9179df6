#include "ui/actions.h"

void
pg_enable_action(gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(action_map, name)),
                              enabled);
}

void
pg_set_action_state(gpointer action_map, const char *name, GVariant *state)
{
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(action_map, name)), state);
}

GtkShortcut *
pg_add_shortcut(GtkEventController *controller, const char *keys, GtkShortcutAction *action)
{
  GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action);

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  return shortcut;
}

void
pg_focus_board(GtkWidget *widget)
{
  gtk_widget_activate_action(widget, "win.focus-board", NULL);
}
