#include "ui/component.h"

#include "base/properties.h"
#include "ui/settings.h"

typedef struct {
  PgStudio *studio;
  GHashTable *actions; /* From names to GActions. */
} PgComponentPrivate;

static void action_map_init(GActionMapInterface *interface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(PgComponent, pg_component, ADW_TYPE_BIN,
                                 G_ADD_PRIVATE(PgComponent)
                                     G_IMPLEMENT_INTERFACE(G_TYPE_ACTION_MAP, action_map_init))

enum {
  PROP_STUDIO = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GHashTable *
get_actions(gpointer self)
{
  return ((PgComponentPrivate *)pg_component_get_instance_private(self))->actions;
}

/* Returns NULL unless the component is in a window that takes actions. */
static GActionMap *
get_window_actions(gpointer self)
{
  GtkRoot *root = gtk_widget_get_root(self);

  return G_IS_ACTION_MAP(root) ? G_ACTION_MAP(root) : NULL;
}

static GAction *
lookup_action(GActionMap *self, const char *name)
{
  return g_hash_table_lookup(get_actions(self), name);
}

static void
add_action(GActionMap *self, GAction *action)
{
  g_hash_table_replace(get_actions(self), (gpointer)g_action_get_name(action),
                       g_object_ref(action));
  if (get_window_actions(self) != NULL)
    g_action_map_add_action(get_window_actions(self), action);
}

static void
remove_action(GActionMap *self, const char *name)
{
  if (get_window_actions(self) != NULL)
    g_action_map_remove_action(get_window_actions(self), name);
  g_hash_table_remove(get_actions(self), name);
}

static void
action_map_init(GActionMapInterface *interface)
{
  interface->lookup_action = lookup_action;
  interface->add_action = add_action;
  interface->remove_action = remove_action;
}

static void
lend_action(gpointer name, gpointer action, gpointer window)
{
  g_action_map_add_action(window, action);
}

static void
take_action_back(gpointer name, gpointer action, gpointer window)
{
  g_action_map_remove_action(window, name);
}

static void
pg_component_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(pg_component_parent_class)->root(widget);
  if (get_window_actions(widget) != NULL)
    g_hash_table_foreach(get_actions(widget), lend_action, get_window_actions(widget));
}

static void
pg_component_unroot(GtkWidget *widget)
{
  if (get_window_actions(widget) != NULL)
    g_hash_table_foreach(get_actions(widget), take_action_back, get_window_actions(widget));
  GTK_WIDGET_CLASS(pg_component_parent_class)->unroot(widget);
}

PgStudio *
pg_component_get_studio(gpointer self)
{
  return ((PgComponentPrivate *)pg_component_get_instance_private(PG_COMPONENT(self)))->studio;
}

GtkWindow *
pg_component_get_window(gpointer self)
{
  return GTK_WINDOW(gtk_widget_get_root(self));
}

void
pg_component_enable_with(gpointer self, const char *name, gpointer source, const char *property)
{
  g_object_bind_property(source, property, g_action_map_lookup_action(self, name), "enabled",
                         G_BINDING_SYNC_CREATE);
}

void
pg_component_add_setting(gpointer self, const char *key)
{
  g_autoptr(GAction) action = g_settings_create_action(pg_get_settings(), key);

  g_action_map_add_action(self, action);
}

static void
set_studio(PgComponent *self, PgStudio *studio)
{
  PgComponentPrivate *priv = pg_component_get_instance_private(self);

  if (studio == priv->studio)
    return;
  g_return_if_fail(priv->studio == NULL);
  priv->studio = g_object_ref(studio);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STUDIO]);
}

/* This runs after the template's bindings, so the components inside have the studio by then. */
static void
on_studio_set(PgComponent *self)
{
  if (PG_COMPONENT_GET_CLASS(self)->attach != NULL)
    PG_COMPONENT_GET_CLASS(self)->attach(self, pg_component_get_studio(self));
  pg_notify_changed(self);
}

static void
pg_component_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgComponent *self = PG_COMPONENT(object);

  switch (id) {
  case PROP_STUDIO:
    g_value_set_object(value, pg_component_get_studio(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_component_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgComponent *self = PG_COMPONENT(object);

  switch (id) {
  case PROP_STUDIO:
    set_studio(self, g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

/* The studio is released last, since the widgets inside may use it while they are disposed of. */
static void
pg_component_finalize(GObject *object)
{
  PgComponentPrivate *priv = pg_component_get_instance_private(PG_COMPONENT(object));

  g_hash_table_unref(priv->actions);
  g_clear_object(&priv->studio);
  G_OBJECT_CLASS(pg_component_parent_class)->finalize(object);
}

static void
pg_component_class_init(PgComponentClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_component_get_property;
  object_class->set_property = pg_component_set_property;
  object_class->finalize = pg_component_finalize;
  widget_class->root = pg_component_root;
  widget_class->unroot = pg_component_unroot;

  properties[PROP_STUDIO] =
      g_param_spec_object("studio", NULL, NULL, PG_TYPE_STUDIO, PG_PARAM_SETTABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_component_init(PgComponent *self)
{
  PgComponentPrivate *priv = pg_component_get_instance_private(self);

  priv->actions = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
  g_signal_connect_after(self, "notify::studio", G_CALLBACK(on_studio_set), NULL);
}
