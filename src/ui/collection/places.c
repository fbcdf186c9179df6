#include "ui/collection/places.h"

#include "base/properties.h"
#include "base/signals.h"

struct _PgListPlace {
  GObject parent_instance;

  PgListPlaces *owner; /* NULL once the position has been removed. */
  guint number;
};

struct _PgListPlaces {
  GObject parent_instance;

  GListModel *model;
  GHashTable *living; /* The living PgListPlaces by their numbers. It holds no references. */
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE(PgListPlace, pg_list_place, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE(PgListPlaces, pg_list_places, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_ITEM = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* One position */

gpointer
pg_list_place_dup_item(PgListPlace *self)
{
  return self->owner != NULL ? g_list_model_get_item(self->owner->model, self->number) : NULL;
}

static void
pg_list_place_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_ITEM)
    g_value_take_object(value, pg_list_place_dup_item(PG_LIST_PLACE(object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
pg_list_place_finalize(GObject *object)
{
  PgListPlace *self = PG_LIST_PLACE(object);

  if (self->owner != NULL)
    g_hash_table_remove(self->owner->living, GUINT_TO_POINTER(self->number));
  G_OBJECT_CLASS(pg_list_place_parent_class)->finalize(object);
}

static void
pg_list_place_class_init(PgListPlaceClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_list_place_get_property;
  object_class->finalize = pg_list_place_finalize;

  properties[PROP_ITEM] = g_param_spec_object("item", NULL, NULL, G_TYPE_OBJECT, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_list_place_init(PgListPlace *self)
{
}

/* The model */

static GType
get_item_type(GListModel *model)
{
  return PG_TYPE_LIST_PLACE;
}

static guint
get_n_items(GListModel *model)
{
  return g_list_model_get_n_items(PG_LIST_PLACES(model)->model);
}

static gpointer
get_item(GListModel *model, guint number)
{
  PgListPlaces *self = PG_LIST_PLACES(model);
  PgListPlace *position = g_hash_table_lookup(self->living, GUINT_TO_POINTER(number));

  if (position != NULL)
    return g_object_ref(position);
  if (number >= get_n_items(model))
    return NULL;
  position = g_object_new(PG_TYPE_LIST_PLACE, NULL);
  position->owner = self;
  position->number = number;
  g_hash_table_insert(self->living, GUINT_TO_POINTER(number), position);
  return position;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
on_items_changed(PgListPlaces *self, guint start, guint n_removed, guint n_added)
{
  g_autoptr(GList) all = g_hash_table_get_values(self->living);
  g_autoptr(GPtrArray) replaced = g_ptr_array_new_with_free_func(g_object_unref);
  guint n_replaced = MIN(n_removed, n_added);

  g_hash_table_remove_all(self->living);
  for (GList *link = all; link != NULL; link = link->next) {
    PgListPlace *position = link->data;

    if (position->number >= start + n_removed)
      position->number += n_added - n_removed;
    else if (position->number >= start + n_replaced)
      position->owner = NULL;
    else if (position->number >= start)
      g_ptr_array_add(replaced, g_object_ref(position));
    if (position->owner != NULL)
      g_hash_table_insert(self->living, GUINT_TO_POINTER(position->number), position);
  }
  if (n_removed != n_added)
    g_list_model_items_changed(G_LIST_MODEL(self), start + n_replaced, n_removed - n_replaced,
                               n_added - n_replaced);
  for (guint i = 0; i < replaced->len; i++)
    g_object_notify_by_pspec(replaced->pdata[i], properties[PROP_ITEM]);
}

PgListPlaces *
pg_list_places_new(GListModel *model)
{
  PgListPlaces *self = g_object_new(PG_TYPE_LIST_PLACES, NULL);

  self->model = g_object_ref(model);
  pg_listen(model, "items-changed", on_items_changed, self);
  return self;
}

static void
disown(gpointer number, gpointer position, gpointer user_data)
{
  PG_LIST_PLACE(position)->owner = NULL;
}

static void
pg_list_places_finalize(GObject *object)
{
  PgListPlaces *self = PG_LIST_PLACES(object);

  g_hash_table_foreach(self->living, disown, NULL);
  g_hash_table_unref(self->living);
  g_object_unref(self->model);
  G_OBJECT_CLASS(pg_list_places_parent_class)->finalize(object);
}

static void
pg_list_places_class_init(PgListPlacesClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_list_places_finalize;
}

static void
pg_list_places_init(PgListPlaces *self)
{
  self->living = g_hash_table_new(NULL, NULL);
}
