/* The actions and controls that change how the board is shown. */
#include "ui/board/navigation.h"
#include "ui/board/readout.h"
#include "ui/board/trail.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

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

static void
choose_overlay(PgStudio *studio, GVariant *id)
{
  pg_overlays_choose(pg_studio_get_overlays(studio), g_variant_get_string(id, NULL));
  /* Only step 0 shows an overlay, so on another step the choice would seem to do nothing. */
  pg_studio_return_to_drawing(studio);
}

static void
update_overlay_state(GSimpleAction *action, PgOverlays *overlays)
{
  g_simple_action_set_state(action, g_variant_new_string(pg_overlays_get_chosen(overlays)->id));
}

static void
fill_overlay_menu(GMenu *menu, PgStudio *studio)
{
  const PgScene *scene = pg_studio_get_scene(studio);
  const PgKind *kind = scene != NULL ? scene->puzzle->kind : NULL;

  g_menu_remove_all(menu);
  for (const PgOverlay *overlay = pg_overlays_of(kind); overlay->id != NULL; overlay++) {
    g_autofree char *action = g_strconcat("win.overlay::", overlay->id, NULL);

    g_menu_append(menu, _(overlay->label), action);
  }
}

/* The state of "overlay" is the id of the chosen overlay, and `menu` lists those of the kind. */
static void
add_overlay_action(GActionMap *actions, PgStudio *studio, GMenu *menu)
{
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
      "overlay", G_VARIANT_TYPE_STRING, g_variant_new_string(pg_overlays_get_chosen(overlays)->id));

  pg_listen(action, "change-state", choose_overlay, studio);
  pg_listen(overlays, "changed", update_overlay_state, action);
  pg_listen(studio, "board-changed", fill_overlay_menu, menu);
  g_action_map_add_action(actions, G_ACTION(action));
}

void
pg_window_init_view(PgWindow *self)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PG_RESOURCE("view-menu.ui"));

  pg_navigation_attach(self->board, G_ACTION_MAP(self));
  pg_trail_attach(self->board);
  add_overlay_action(G_ACTION_MAP(self), self->studio,
                     G_MENU(gtk_builder_get_object(builder, "overlays")));
  add_setting(self, "show-rulers");
  add_setting(self, "numbering");
  pg_listen(self->settings, "changed::show-rulers", follow_settings, self->board);
  pg_listen(self->settings, "changed::numbering", follow_settings, self->board);
  follow_settings(self->board, NULL, self->settings);

  adw_bin_set_child(self->view_slot, GTK_WIDGET(gtk_builder_get_object(builder, "button")));
  gtk_overlay_add_overlay(self->board_overlay, pg_readout_new(self->board));
}
