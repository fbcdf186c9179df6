#include "ui/board/overlay-action.h"

#include "base/signals.h"

#include <glib/gi18n.h>

static void
choose(PgStudio *studio, GVariant *id)
{
  pg_overlays_choose(pg_studio_get_overlays(studio), g_variant_get_string(id, NULL));
  /* Later steps have no overlay, and the choice would seem to do nothing. */
  pg_studio_return_to_drawing(studio);
}

static void
show_choice(GSimpleAction *action, PgOverlays *overlays)
{
  g_simple_action_set_state(action, g_variant_new_string(pg_overlays_get_chosen(overlays)->id));
}

static void
fill_menu(GMenu *menu, PgStudio *studio)
{
  const PgScene *scene = pg_studio_get_scene(studio);
  const PgKind *kind = scene != NULL ? scene->puzzle->kind : NULL;

  g_menu_remove_all(menu);
  for (const PgOverlay *overlay = pg_overlays_of(kind); overlay->id != NULL; overlay++) {
    g_autofree char *action = g_strconcat("win.overlay::", overlay->id, NULL);

    g_menu_append(menu, _(overlay->label), action);
  }
}

void
pg_overlay_action_add(GActionMap *actions, PgStudio *studio, GMenu *menu)
{
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
      "overlay", G_VARIANT_TYPE_STRING, g_variant_new_string(pg_overlays_get_chosen(overlays)->id));

  pg_listen(action, "change-state", choose, studio);
  pg_listen(overlays, "changed", show_choice, action);
  pg_listen(studio, "board-changed", fill_menu, menu);
  g_action_map_add_action(actions, G_ACTION(action));
}
