#include "ui/tools/toolbar.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/actions.h"
#include "ui/lazy-menu.h"
#include "ui/resource-path.h"
#include "ui/style.h"

struct _PgToolbar {
  PgComponent parent_instance;

  GtkMenuButton *symmetry_button;
  GMenuModel *symmetry_menu;
};

G_DEFINE_FINAL_TYPE(PgToolbar, pg_toolbar, PG_TYPE_COMPONENT)

enum {
  PROP_HAS_GRAVITY = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgEditor *
get_editor(PgToolbar *self)
{
  return pg_studio_get_editor(pg_component_get_studio(self));
}

static gboolean
has_gravity(PgToolbar *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgKind *kind = studio != NULL ? pg_studio_get_kind(studio) : NULL;

  return kind != NULL && kind->gravity != NULL;
}

static void
change_tool(GSimpleAction *action, GVariant *id, gpointer self)
{
  PgTool tool = pg_tool_find(g_variant_get_string(id, NULL));

  if (tool != PG_N_TOOLS)
    pg_editor_set_tool(get_editor(self), tool);
}

static void
change_gravity(GSimpleAction *action, GVariant *value, gpointer self)
{
  pg_editor_set_gravity(get_editor(self), g_variant_get_boolean(value));
}

static void
change_symmetry(GSimpleAction *action, GVariant *value, gpointer self)
{
  pg_editor_set_symmetry(get_editor(self), g_variant_get_int32(value) & PG_SYMMETRY_FOUR_WAYS);
}

static void
update_actions(PgToolbar *self)
{
  gboolean can_draw = pg_studio_can_draw(pg_component_get_studio(self));
  PgEditor *editor = get_editor(self);

  pg_enable_action(self, "tool", can_draw);
  pg_enable_action(self, "gravity", can_draw && has_gravity(self));
  pg_enable_action(self, "symmetry", can_draw && !has_gravity(self));
  if (!can_draw)
    return;
  pg_set_action_state(self, "tool",
                      g_variant_new_string(pg_tool_info(pg_editor_get_tool(editor))->id));
  pg_set_action_state(self, "gravity", g_variant_new_boolean(pg_editor_get_gravity(editor)));
  pg_set_action_state(self, "symmetry", g_variant_new_int32(pg_editor_get_symmetry(editor)));
  pg_set_css_class(self->symmetry_button, "on", pg_editor_get_symmetry(editor) != PG_SYMMETRY_NONE);
}

static void
pg_toolbar_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"tool", NULL, "s", "'brush'", change_tool},
      {"gravity", NULL, NULL, "false", change_gravity},
      {"symmetry", NULL, "i", "0", change_symmetry},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(component), entries, G_N_ELEMENTS(entries),
                                  component);
  pg_listen(pg_studio_get_editor(studio), "notify", update_actions, component);
  pg_listen(studio, "notify", update_actions, component);
  pg_listen(studio, "notify::kind", pg_notify_changed, component);
  update_actions(PG_TOOLBAR(component));
}

static void
pg_toolbar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgToolbar *self = PG_TOOLBAR(object);

  switch (id) {
  case PROP_HAS_GRAVITY:
    g_value_set_boolean(value, has_gravity(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_toolbar_class_init(PgToolbarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_toolbar_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_toolbar_attach;

  properties[PROP_HAS_GRAVITY] =
      g_param_spec_boolean("has-gravity", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "tools");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("toolbar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgToolbar, symmetry_button);
  gtk_widget_class_bind_template_child(widget_class, PgToolbar, symmetry_menu);
}

static void
pg_toolbar_init(PgToolbar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_lazy_menu_set(self->symmetry_button, self->symmetry_menu);
}
