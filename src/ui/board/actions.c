/* The actions and controls that change how the board is shown. */
#include "ui/application.h"
#include "ui/board/navigation.h"
#include "ui/board/overlay-action.h"
#include "ui/board/readout.h"
#include "ui/board/trail.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

static void
follow_settings(PgBoardView *board, const char *key, GSettings *settings)
{
  g_autofree char *name = g_settings_get_string(settings, "numbering");
  PgNumbering numbering = PG_NUMBERING_ONE;

  if (g_str_equal(name, "zero"))
    numbering = PG_NUMBERING_ZERO;
  else if (g_str_equal(name, "bottom"))
    numbering = PG_NUMBERING_BOTTOM;
  pg_board_view_set_rulers(board, g_settings_get_boolean(settings, "show-rulers"), numbering);
}

static void
add_setting(PgWindow *self, const char *key)
{
  g_autoptr(GAction) action = g_settings_create_action(self->settings, key);

  g_action_map_add_action(G_ACTION_MAP(self), action);
}

void
pg_window_init_view(PgWindow *self)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PG_RESOURCE("view-menu.ui"));

  pg_navigation_attach(self->board, G_ACTION_MAP(self));
  pg_trail_attach(self->board);
  pg_overlay_action_add(G_ACTION_MAP(self), self->studio,
                        G_MENU(gtk_builder_get_object(builder, "overlays")));
  add_setting(self, "show-rulers");
  add_setting(self, "numbering");
  pg_listen(self->settings, "changed::show-rulers", follow_settings, self->board);
  pg_listen(self->settings, "changed::numbering", follow_settings, self->board);
  follow_settings(self->board, NULL, self->settings);

  adw_bin_set_child(self->view_slot, GTK_WIDGET(gtk_builder_get_object(builder, "button")));
  gtk_overlay_add_overlay(self->board_overlay, pg_readout_new(self->board));
}
