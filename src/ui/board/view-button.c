#include "ui/board/view-button.h"

#include "base/signals.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgViewButton {
  PgComponent parent_instance;

  GMenu *overlays;
};

G_DEFINE_FINAL_TYPE(PgViewButton, pg_view_button, PG_TYPE_COMPONENT)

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
fill_overlay_menu(PgViewButton *self)
{
  const PgKind *kind = pg_studio_get_kind(pg_component_get_studio(self));

  g_menu_remove_all(self->overlays);
  for (const PgOverlay *overlay = pg_overlays_of(kind); overlay->id != NULL; overlay++) {
    g_autofree char *action = g_strconcat("win.overlay::", overlay->id, NULL);

    g_menu_append(self->overlays, _(overlay->label), action);
  }
}

static void
pg_view_button_attach(PgComponent *component, PgStudio *studio)
{
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
      "overlay", G_VARIANT_TYPE_STRING, g_variant_new_string(pg_overlays_get_chosen(overlays)->id));

  pg_listen(action, "change-state", choose_overlay, studio);
  pg_listen(overlays, "changed", update_overlay_state, action);
  pg_listen(studio, "notify::kind", fill_overlay_menu, component);
  g_action_map_add_action(G_ACTION_MAP(component), G_ACTION(action));
  fill_overlay_menu(PG_VIEW_BUTTON(component));
}

static void
pg_view_button_class_init(PgViewButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_view_button_attach;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("view-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgViewButton, overlays);
}

static void
pg_view_button_init(PgViewButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_component_add_setting(self, "show-rulers");
  pg_component_add_setting(self, "numbering");
}
