#include "base/properties.h"

typedef struct {
  GParamSpec *spec;
  GValue value; /* The value is unset until the first comparison. */
} KnownValue;

static void
clear_known_value(gpointer data)
{
  g_value_unset(&((KnownValue *)data)->value);
}

static GArray *
get_known_values(GObject *object)
{
  GQuark key = g_quark_from_static_string("pg-known-values");
  GArray *known = g_object_get_qdata(object, key);
  g_autofree GParamSpec **specs = NULL;
  guint n_specs;

  if (known != NULL)
    return known;
  known = g_array_new(FALSE, FALSE, sizeof(KnownValue));
  g_array_set_clear_func(known, clear_known_value);
  specs = g_object_class_list_properties(G_OBJECT_GET_CLASS(object), &n_specs);
  for (guint i = 0; i < n_specs; i++) {
    if (specs[i]->owner_type == G_OBJECT_TYPE(object) && !(specs[i]->flags & G_PARAM_WRITABLE))
      g_array_append_vals(known, &(KnownValue){specs[i]}, 1);
  }
  g_object_set_qdata_full(object, key, known, (GDestroyNotify)g_array_unref);
  return known;
}

void
pg_notify_changed(gpointer object)
{
  GArray *known = get_known_values(object);

  /* Freezing holds the listeners back until every value is compared, since they may change more. */
  g_object_freeze_notify(object);
  for (guint i = 0; i < known->len; i++) {
    KnownValue *old = &g_array_index(known, KnownValue, i);
    GValue value = G_VALUE_INIT;

    g_object_get_property(object, old->spec->name, &value);
    if (!G_IS_VALUE(&old->value) || g_param_values_cmp(old->spec, &old->value, &value) != 0)
      g_object_notify_by_pspec(object, old->spec);
    g_value_unset(&old->value);
    old->value = value;
  }
  g_object_thaw_notify(object);
}
