#include "ui/lazy-bin.h"

#include "base/properties.h"

struct _PgLazyBin {
  PgComponent parent_instance;

  GType child_type;
};

G_DEFINE_FINAL_TYPE(PgLazyBin, pg_lazy_bin, PG_TYPE_COMPONENT)

enum {
  PROP_CHILD_TYPE = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
pg_lazy_bin_map(GtkWidget *widget)
{
  if (adw_bin_get_child(ADW_BIN(widget)) == NULL)
    adw_bin_set_child(ADW_BIN(widget), g_object_new(PG_LAZY_BIN(widget)->child_type, "studio",
                                                    pg_component_get_studio(widget), NULL));
  GTK_WIDGET_CLASS(pg_lazy_bin_parent_class)->map(widget);
}

static void
pg_lazy_bin_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgLazyBin *self = PG_LAZY_BIN(object);

  switch (id) {
  case PROP_CHILD_TYPE:
    g_value_set_gtype(value, self->child_type);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_lazy_bin_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgLazyBin *self = PG_LAZY_BIN(object);

  switch (id) {
  case PROP_CHILD_TYPE:
    self->child_type = g_value_get_gtype(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_lazy_bin_class_init(PgLazyBinClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_lazy_bin_get_property;
  object_class->set_property = pg_lazy_bin_set_property;

  properties[PROP_CHILD_TYPE] = g_param_spec_gtype("child-type", NULL, NULL, PG_TYPE_COMPONENT,
                                                   PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  widget_class->map = pg_lazy_bin_map;
}

static void
pg_lazy_bin_init(PgLazyBin *self)
{
}
